import { createFileRoute } from '@tanstack/react-router';
import { SessionsPage } from '../../security/sessions/sessions-page';

export const Route = createFileRoute('/_app/user/profile/settings/sessions')({
  component: SessionsPage,
});
