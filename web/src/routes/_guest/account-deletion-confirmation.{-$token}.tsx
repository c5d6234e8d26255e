import { createFileRoute } from '@tanstack/react-router';
import { ConfirmDeletionPage } from '../../links/confirm-deletion-page';

export const Route = createFileRoute('/_guest/account-deletion-confirmation/{-$token}')({
  component: function ConfirmDeletion() {
    return <ConfirmDeletionPage token={Route.useParams().token} />;
  },
});
