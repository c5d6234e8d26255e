import { createFileRoute } from '@tanstack/react-router';
import { InvitationsPage } from '../../program-invitations/invitations-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team/invites')({
  component: InvitationsPage,
});
