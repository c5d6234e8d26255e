import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, ButtonLink, Card, Inline, Markdown, Page, Split, Stack } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { OrganizationCard } from '../organizations/organization-card';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';
import { ProgramBadges } from './program-badges';
import { ProgramPageDocument } from './program-page.gen';
import { ProgramTerms } from './program-terms';
import { whyClosed } from './why-closed';

export function ProgramPage({ id }: { id: string }) {
  const { t } = useLingui();
  const { kind } = useViewer();
  const result = useQuery(ProgramPageDocument, { variables: { id } });

  return (
    <Loaded result={result} value={result.data?.program} skeleton="document">
      {(program) => {
        const canReport = program.viewerActions.includes('REPORT');
        return (
          <Page
            title={program.name}
            breadcrumbs={[{ label: t`Programs`, href: paths.programs }]}
            summary={
              <Inline>
                <ProgramBadges type={program.type} state={program.state} />
                {program.organization?.name}
              </Inline>
            }
            action={
              <Inline>
                <ButtonLink href={paths.programReports(id)}>
                  <Trans>View reports</Trans>
                </ButtonLink>
                {canReport && (
                  <ButtonLink variant="primary" icon="bug" href={paths.createReport(id)}>
                    <Trans>Report a vulnerability</Trans>
                  </ButtonLink>
                )}
              </Inline>
            }
          >
            {kind === 'RESEARCHER' && !canReport && (
              <Banner tone="info">{whyClosed(program.state)}</Banner>
            )}
            <Split
              aside={
                <Stack gap={4}>
                  <ProgramTerms program={program} />
                  {program.organization && <OrganizationCard organization={program.organization} />}
                </Stack>
              }
            >
              <Card title={t`About this program`} padding="roomy">
                <Markdown>
                  {program.description ?? t`The brief is for invited researchers.`}
                </Markdown>
              </Card>
            </Split>
          </Page>
        );
      }}
    </Loaded>
  );
}
