import { createFileRoute } from '@tanstack/react-router';
import { PayoutsPage } from '../../../money-console/payouts/payouts-page';

export const Route = createFileRoute('/_app/_console/admin/payouts')({ component: PayoutsPage });
