import { createFileRoute } from '@tanstack/react-router';
import { PaymentIdentityPage } from '../../payment-profile/identity-page';

export const Route = createFileRoute('/_app/user/payment/identity')({
  component: PaymentIdentityPage,
});
