import { createFileRoute } from '@tanstack/react-router';
import { ApiKeysPage } from '../../api-keys/api-keys-page';

export const Route = createFileRoute('/_app/user/profile/settings/api-keys')({
  component: ApiKeysPage,
});
