import { createFileRoute } from '@tanstack/react-router';
import { PaymentOverviewPage } from '../../payment-profile/overview-page';

export const Route = createFileRoute('/_app/user/payment/')({ component: PaymentOverviewPage });
