import { createFileRoute } from '@tanstack/react-router';
import { AdminAccountPage } from '../../sign-up/admin-account-page';

export const Route = createFileRoute('/_guest/signup/admin/{-$token}')({
  component: function AdminAccount() {
    return <AdminAccountPage token={Route.useParams().token} />;
  },
});
