import { createFileRoute } from '@tanstack/react-router';
import { PaymentTermsPage } from '../../payment-profile/terms-page';

export const Route = createFileRoute('/_app/user/payment/terms')({ component: PaymentTermsPage });
