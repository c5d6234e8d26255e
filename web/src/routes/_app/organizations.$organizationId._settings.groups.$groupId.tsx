import { createFileRoute } from '@tanstack/react-router';
import { GroupPage } from '../../groups/group-page';
import { allowAction } from '../../session/guards';

export const Route = createFileRoute(
  '/_app/organizations/$organizationId/_settings/groups/$groupId',
)({
  beforeLoad: allowAction('VIEW_GROUPS'),
  component: function GroupRoute() {
    const { organizationId, groupId } = Route.useParams();
    return <GroupPage organizationId={organizationId} id={groupId} />;
  },
});
