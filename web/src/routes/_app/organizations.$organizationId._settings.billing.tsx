import { createFileRoute } from '@tanstack/react-router';
import { OrganizationBillingPage } from '../../billing-details/organization-billing-page';
import { allowAction } from '../../session/guards';

export const Route = createFileRoute('/_app/organizations/$organizationId/_settings/billing')({
  beforeLoad: allowAction('MANAGE_BILLING'),
  component: function OrganizationBillingRoute() {
    return <OrganizationBillingPage id={Route.useParams().organizationId} />;
  },
});
