import { createFileRoute } from '@tanstack/react-router';
import { PaymentsPage } from '../../../money-console/payments/payments-page';

export const Route = createFileRoute('/_app/_console/admin/payments')({ component: PaymentsPage });
