import { createFileRoute } from '@tanstack/react-router';
import { ConfirmAccountPage } from '../../sign-up/confirm-account-page';

export const Route = createFileRoute('/_guest/confirm/account/{-$token}')({
  component: function ConfirmAccount() {
    return <ConfirmAccountPage token={Route.useParams().token} />;
  },
});
