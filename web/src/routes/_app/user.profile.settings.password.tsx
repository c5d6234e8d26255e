import { createFileRoute } from '@tanstack/react-router';
import { PasswordPage } from '../../security/password/password-page';

export const Route = createFileRoute('/_app/user/profile/settings/password')({
  component: PasswordPage,
});
