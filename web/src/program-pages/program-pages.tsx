import { skipToken, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Avatar, Inline, Link, Page, Tabs } from '@parley/ui-kit';
import { Navigate, Outlet, useSearch } from '@tanstack/react-router';
import { apart } from '../api/apart';
import { Loaded } from '../api/loaded';
import { useIsAbsent } from '../api/use-gaps';
import { useShownPath } from '../layouts/use-shown-path';
import { stringifySearch } from '../lists/stringify-search';
import { useNews } from '../notifications/changes';
import { paths } from '../paths';
import { ClosedProgram } from '../program-entry/closed-program';
import { ProgramBadges } from '../programs/program-badges';
import { programName } from '../programs/program-names';
import { ProgramResponseTimesDocument } from '../response-times/response-times.gen';
import { useFlag } from '../session/use-flag';
import { HeaderActions } from './header-actions';
import { ProgramPagesDocument } from './program-pages.gen';
import { tabsOf } from './program-tabs';
import { ProgramContext, type Program } from './use-program';

/** The heading and the tabs that a program's pages share. */
export function ProgramPages({ id }: { id: string }) {
  const { t } = useLingui();
  const result = useQuery(ProgramPagesDocument, { variables: { id } });
  const isAbsent = useIsAbsent(result, 'program');
  useNews(result.refetch, 'PROGRAMS');
  const hasChecklists = useFlag('isSecurityChecklistEnable');
  const pathname = useShownPath();
  const search = useSearch({ strict: false });
  // Asked from here, since the overview starts afresh for a viewer who turns out to have no tabs.
  const isOnOverview = pathname === paths.program(id);
  useQuery(
    ProgramResponseTimesDocument,
    isOnOverview ? { variables: { id }, ...apart } : skipToken,
  );

  if (isAbsent) {
    // Reports stay open when their program is paused, archived or deleted.
    const isOnReports = pathname === paths.programReports(id);
    return isOnReports ? (
      <Navigate to="." href={paths.reports + stringifySearch({ program: id })} replace />
    ) : (
      <ClosedProgram id={id} />
    );
  }

  const parent =
    'from-invite' in search
      ? { label: t`Invitations`, href: paths.invites }
      : { label: t`Programs`, href: paths.programs };
  const layout = (program?: Program) => (
    <ProgramContext value={program}>
      <Page
        title={program ? programName(program) : null}
        breadcrumbs={[parent]}
        summary={program && <Summary {...program} />}
        action={<HeaderActions hasChecklists={hasChecklists} />}
      >
        <ProgramTabs program={program} />
      </Page>
    </ProgramContext>
  );
  return (
    <Loaded
      result={result}
      value={result.data?.program}
      skeleton="document"
      toleratesGaps
      meanwhile={layout()}
    >
      {layout}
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

function ProgramTabs({ program }: { program: Program | undefined }) {
  const { t } = useLingui();
  const pathname = useShownPath();
  const { scroll }: Record<string, unknown> = useSearch({ strict: false });
  const tabs = program ? tabsOf(program) : [];
  const page = pathname.split('/')[3] ?? (scroll === 'changelog' ? scroll : undefined);
  const isOffered = !program || tabs.some(({ id }) => id === page);
  const selected = page && isOffered ? page : 'overview';

  if (tabs.length === 1) return <Outlet />;
  return (
    <Tabs label={t`Pages of the program`} tabs={tabs} selected={selected}>
      <Outlet />
    </Tabs>
  );
}
