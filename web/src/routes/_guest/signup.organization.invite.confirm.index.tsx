import { createFileRoute } from '@tanstack/react-router';
import { ResumedInvitationPage } from '../../invitation/invitation-page';

export const Route = createFileRoute('/_guest/signup/organization/invite/confirm/')({
  component: ResumedInvitationPage,
});
