import { skipToken, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Avatar, Inline, Link, Page, Tabs } from '@parley/ui-kit';
import { Navigate, Outlet, useLocation } from '@tanstack/react-router';
import { Loaded } from '../api/loaded';
import { stringifySearch } from '../lists/stringify-search';
import { useNews } from '../notifications/changes';
import { paths } from '../paths';
import { ClosedProgram } from '../program-entry/closed-program';
import { ProgramBadges } from '../programs/program-badges';
import { programName } from '../programs/program-names';
import { ProgramResponseTimesDocument } from '../response-times/response-times.gen';
import { HeaderActions } from './header-actions';
import { ProgramPagesDocument } from './program-pages.gen';
import { tabsOf } from './program-tabs';
import { ProgramContext, type Program } from './use-program';

/** The heading and the tabs that a program's pages share. */
export function ProgramPages({ id }: { id: string }) {
  const { t } = useLingui();
  const result = useQuery(ProgramPagesDocument, { variables: { id } });
  useNews(result.refetch, 'PROGRAMS');
  const { pathname } = useLocation();
  // Asked from here, so that the overview's two requests don't wait for each other.
  const isOnOverview = pathname === paths.program(id);
  useQuery(ProgramResponseTimesDocument, isOnOverview ? { variables: { id } } : skipToken);

  if (result.data?.program === null && !result.error) {
    // Reports stay open when their program is paused, archived or deleted.
    const isOnReports = pathname === paths.programReports(id);
    return isOnReports ? (
      <Navigate to="." href={paths.reports + stringifySearch({ program: id })} replace />
    ) : (
      <ClosedProgram id={id} />
    );
  }

  return (
    <Loaded result={result} value={result.data?.program} skeleton="document">
      {(program) => (
        <ProgramContext value={program}>
          <Page
            title={programName(program)}
            breadcrumbs={[{ label: t`Programs`, href: paths.programs }]}
            summary={<Summary {...program} />}
            action={<HeaderActions />}
          >
            <ProgramTabs program={program} />
          </Page>
        </ProgramContext>
      )}
    </Loaded>
  );
}

function Summary({ name, logoUrl, type, state, asset, organization }: Program) {
  return (
    <Inline>
      {logoUrl && <Avatar name={name} src={logoUrl} isLogo />}
      <ProgramBadges type={type} state={state} />
      {asset ? (
        <Link variant="quiet" href={paths.asset(asset.id)}>
          {asset.title}
        </Link>
      ) : (
        organization?.name
      )}
    </Inline>
  );
}

function ProgramTabs({ program }: { program: Program }) {
  const { t } = useLingui();
  const { pathname, searchStr } = useLocation();
  const tabs = tabsOf(program);
  const page = pathname.split('/')[3] ?? new URLSearchParams(searchStr).get('scroll');
  const selected = tabs.find(({ id }) => id === page)?.id ?? 'overview';

  if (tabs.length === 1) return <Outlet />;
  return (
    <Tabs label={t`Pages of the program`} tabs={tabs} selected={selected}>
      <Outlet />
    </Tabs>
  );
}
