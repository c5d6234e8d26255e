import { createFileRoute } from '@tanstack/react-router';
import { InvitesPage } from '../../program-entry/invites-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/invites')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: InvitesPage,
});
