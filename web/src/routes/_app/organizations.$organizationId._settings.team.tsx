import { createFileRoute } from '@tanstack/react-router';
import { allowAction } from '../../session/guards';
import { TeamPage } from '../../team/team-page';

export const Route = createFileRoute('/_app/organizations/$organizationId/_settings/team')({
  beforeLoad: allowAction('MANAGE_MEMBERS'),
  component: function TeamRoute() {
    return <TeamPage id={Route.useParams().organizationId} />;
  },
});
