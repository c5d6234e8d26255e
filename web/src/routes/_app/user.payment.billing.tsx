import { createFileRoute } from '@tanstack/react-router';
import { PaymentBillingPage } from '../../payment-profile/billing-page';

export const Route = createFileRoute('/_app/user/payment/billing')({
  component: PaymentBillingPage,
});
