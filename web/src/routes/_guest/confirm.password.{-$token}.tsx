import { createFileRoute } from '@tanstack/react-router';
import { ConfirmPasswordPage } from '../../links/confirm-password-page';

export const Route = createFileRoute('/_guest/confirm/password/{-$token}')({
  component: function ConfirmPassword() {
    return <ConfirmPasswordPage token={Route.useParams().token} />;
  },
});
