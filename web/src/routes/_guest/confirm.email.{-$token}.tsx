import { createFileRoute } from '@tanstack/react-router';
import { ConfirmEmailPage } from '../../links/confirm-email-page';

export const Route = createFileRoute('/_guest/confirm/email/{-$token}')({
  component: function ConfirmEmail() {
    return <ConfirmEmailPage token={Route.useParams().token} />;
  },
});
