import { createFileRoute } from '@tanstack/react-router';
import { PaymentAddressPage } from '../../payment-profile/address-page';

export const Route = createFileRoute('/_app/user/payment/personal-address')({
  component: PaymentAddressPage,
});
