import { createFileRoute } from '@tanstack/react-router';
import { ResetPasswordPage } from '../../password-reset/reset-password-page';

export const Route = createFileRoute('/_guest/reset/password/{-$token}')({
  component: function ResetPassword() {
    return <ResetPasswordPage token={Route.useParams().token} />;
  },
});
