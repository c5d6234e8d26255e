import { useQuery } from '@apollo/client/react';
import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { ButtonLink, Card, EmptyState, Inline, Page, Stack, Text } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { useDebounced } from '../../api/use-debounced';
import { Pager } from '../../lists/pager';
import { paths } from '../../paths';
import { useReportEvents } from '../use-report-events';
import { ReportFilters } from './report-filters';
import { ReportTable } from './report-table';
import { ReportsPageDocument } from './reports-page.gen';
import type { ReportsSearch } from './reports-search';

export function ReportsPage({ search, program, after }: ReportsSearch) {
  const { t } = useLingui();
  const filter = { search: useDebounced(search), programId: program };
  const result = useQuery(ReportsPageDocument, { variables: { filter, after } });
  useReportEvents(result.refetch);

  return (
    <Page title={t`Reports`}>
      <ReportFilters search={search} program={program} />
      <Loaded result={result} value={result.data?.reports} skeleton="table">
        {({ nodes, totalCount, pageInfo }) =>
          nodes.length === 0 && (search || program || after) ? (
            <NoMatch />
          ) : (
            <Stack gap={3}>
              <ReportTable reports={nodes} />
              <Inline justify="between">
                <Text size="sm" tone="neutral">
                  {!!totalCount && <Plural value={totalCount} one="# report" other="# reports" />}
                </Text>
                <Pager pageInfo={pageInfo} />
              </Inline>
            </Stack>
          )
        }
      </Loaded>
    </Page>
  );
}

function NoMatch() {
  const { t } = useLingui();
  return (
    <Card>
      <EmptyState
        icon="notFound"
        title={t`No report matches`}
        action={
          <ButtonLink href={paths.reports}>
            <Trans>Clear the filters</Trans>
          </ButtonLink>
        }
      >
        <Trans>Try other words, or another program.</Trans>
      </EmptyState>
    </Card>
  );
}
