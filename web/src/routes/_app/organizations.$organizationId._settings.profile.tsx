import { createFileRoute } from '@tanstack/react-router';
import { OrganizationProfilePage } from '../../organizations/profile-page';
import { allowAction } from '../../session/guards';

export const Route = createFileRoute('/_app/organizations/$organizationId/_settings/profile')({
  beforeLoad: allowAction('EDIT_PROFILE'),
  component: function OrganizationProfileRoute() {
    return <OrganizationProfilePage id={Route.useParams().organizationId} />;
  },
});
