import { createFileRoute } from '@tanstack/react-router';
import { BankAccountsPage } from '../../payment-profile/bank-accounts-page';

export const Route = createFileRoute('/_app/user/payment/method')({ component: BankAccountsPage });
