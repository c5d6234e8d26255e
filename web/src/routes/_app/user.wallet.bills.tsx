import { createFileRoute } from '@tanstack/react-router';
import { BillsPage } from '../../earnings/bills-page';

export const Route = createFileRoute('/_app/user/wallet/bills')({ component: BillsPage });
