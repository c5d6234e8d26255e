import { createFileRoute } from '@tanstack/react-router';
import { GroupsPage } from '../../groups/groups-page';
import { allowAction } from '../../session/guards';

export const Route = createFileRoute('/_app/organizations/$organizationId/_settings/groups/')({
  beforeLoad: allowAction('VIEW_GROUPS'),
  component: function GroupsRoute() {
    return <GroupsPage id={Route.useParams().organizationId} />;
  },
});
