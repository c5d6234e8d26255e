import { msg, t } from '@lingui/core/macro';
import type { PayoutStatus } from '../api/schema.gen';
import type { StatusLooks } from './wallet-filters';

export const transferLooks: StatusLooks<PayoutStatus> = {
  PENDING: { label: msg({ message: 'Requested', context: 'transfer' }), tone: 'caution' },
  SENT: { label: msg`With the bank`, tone: 'info' },
  PAID: { label: msg({ message: 'Paid', context: 'transfer' }), tone: 'success' },
  FAILED: { label: msg`Failed`, tone: 'danger' },
  RETURNED: { label: msg({ message: 'Returned', context: 'transfer' }), tone: 'danger' },
};

export const accountName = ({ bankName, lastDigits }: { bankName: string; lastDigits: string }) =>
  bankName ? `${bankName} ···· ${lastDigits}` : t`Account ending in ${lastDigits}`;
