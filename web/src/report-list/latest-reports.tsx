import { Trans, useLingui } from '@lingui/react/macro';
import { Link, Section } from '@parley/ui-kit';
import { paths } from '../paths';
import { ReportTable, type ReportTableProps } from './report-table';

export function LatestReports({ reports }: ReportTableProps) {
  const { t } = useLingui();
  return (
    <Section
      title={t`Latest reports`}
      action={
        <Link href={paths.reports}>
          <Trans>All reports</Trans>
        </Link>
      }
    >
      <ReportTable reports={reports} />
    </Section>
  );
}
