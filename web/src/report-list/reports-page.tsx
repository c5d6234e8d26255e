import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { useListedOrganizationId } from '../session/viewer';
import { ReportList } from './report-list';

export function ReportsPage() {
  const { t } = useLingui();
  const organizationId = useListedOrganizationId();
  return (
    <Page title={t`Reports`}>
      <ReportList scope={{ organizationId }} yieldsToProgram />
    </Page>
  );
}
