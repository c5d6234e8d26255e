import { useLingui } from '@lingui/react/macro';
import { Badge, ExactTime, Inline, Section, Stack, Table, Text } from '@parley/ui-kit';
import { ReportSeverity } from '../reports/report-severity';
import { ReportStatusBadge } from '../reports/report-status-badge';
import { verdicts } from '../reports/verdicts';
import type { Preview } from './whole-import';

export function FirstReports({ sample }: Preview) {
  const { t } = useLingui();
  return (
    <Section title={t`First reports`}>
      <Table
        label={t`First reports`}
        rows={sample.map((report, index) => ({ ...report, id: String(index) }))}
        columns={[
          {
            header: t`Report`,
            cell: ({ title, authorName }) => (
              <Stack gap={0}>
                <Text weight="medium">{title}</Text>
                <Text size="sm" tone="neutral">
                  {authorName}
                </Text>
              </Stack>
            ),
          },
          { header: t`Severity`, cell: (report) => <ReportSeverity {...report} /> },
          {
            header: t`Status`,
            cell: ({ status, acceptance }) => (
              <Inline gap={1} isOneLine>
                <ReportStatusBadge status={status} />
                {acceptance !== 'NOT_REVIEWED' && acceptance !== 'TO_FIX' && (
                  <Badge>{t(verdicts[acceptance].label)}</Badge>
                )}
              </Inline>
            ),
          },
          {
            header: t`Submission date`,
            align: 'end',
            cell: ({ submittedAt }) => <ExactTime value={submittedAt} />,
          },
        ]}
      />
    </Section>
  );
}
