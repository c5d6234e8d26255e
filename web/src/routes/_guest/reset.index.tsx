import { createFileRoute } from '@tanstack/react-router';
import { ForgotPasswordPage } from '../../password-reset/forgot-password-page';
import { searchWithNext } from '../../session/local-path';

export const Route = createFileRoute('/_guest/reset/')({
  validateSearch: searchWithNext,
  component: function ForgotPassword() {
    return <ForgotPasswordPage next={Route.useSearch().next} />;
  },
});
