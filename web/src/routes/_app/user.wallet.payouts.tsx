import { createFileRoute } from '@tanstack/react-router';
import { PayoutsPage } from '../../earnings/payouts-page';

export const Route = createFileRoute('/_app/user/wallet/payouts')({ component: PayoutsPage });
