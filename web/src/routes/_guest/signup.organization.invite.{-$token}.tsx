import { createFileRoute } from '@tanstack/react-router';
import { InvitationPage } from '../../invitation/invitation-page';

export const Route = createFileRoute('/_guest/signup/organization/invite/{-$token}')({
  component: function Invitation() {
    return <InvitationPage token={Route.useParams().token} />;
  },
});
