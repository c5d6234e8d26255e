import { createFileRoute } from '@tanstack/react-router';
import { AuditLogPage } from '../../audit/audit-log-page';
import { allowAction } from '../../session/guards';

export const Route = createFileRoute('/_app/organizations/$organizationId/_settings/auditlogs')({
  beforeLoad: allowAction('VIEW_AUDIT_LOG'),
  component: function AuditLogRoute() {
    return <AuditLogPage id={Route.useParams().organizationId} />;
  },
});
