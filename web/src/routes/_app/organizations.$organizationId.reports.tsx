import { createFileRoute } from '@tanstack/react-router';
import { OrganizationReportsPage } from '../../report-list/organization-reports-page';

export const Route = createFileRoute('/_app/organizations/$organizationId/reports')({
  component: function OrganizationReportsRoute() {
    return <OrganizationReportsPage id={Route.useParams().organizationId} />;
  },
});
