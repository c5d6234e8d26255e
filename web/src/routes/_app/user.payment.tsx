import { createFileRoute } from '@tanstack/react-router';
import { PaymentPages } from '../../payment-profile/payment-pages';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/user/payment')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: PaymentPages,
});
