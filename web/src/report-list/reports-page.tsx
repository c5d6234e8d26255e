import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { CollaborationInvitations } from '../collaboration/collaboration-invitations';
import { useListedOrganizationId, useViewer } from '../session/viewer';
import { ReportList } from './report-list';

export function ReportsPage() {
  const { t } = useLingui();
  const organizationId = useListedOrganizationId();
  const { kind } = useViewer();
  return (
    <Page title={t`Reports`}>
      {kind === 'RESEARCHER' && <CollaborationInvitations />}
      <ReportList scope={{ organizationId }} yieldsToProgram />
    </Page>
  );
}
