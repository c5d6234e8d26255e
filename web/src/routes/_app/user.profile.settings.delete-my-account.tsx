import { createFileRoute } from '@tanstack/react-router';
import { DeletionPage } from '../../security/deletion/deletion-page';

export const Route = createFileRoute('/_app/user/profile/settings/delete-my-account')({
  component: DeletionPage,
});
