import { createFileRoute } from '@tanstack/react-router';
import { TwoFactorPage } from '../../security/two-factor/two-factor-page';

export const Route = createFileRoute('/_app/user/profile/settings/two-auth')({
  component: TwoFactorPage,
});
