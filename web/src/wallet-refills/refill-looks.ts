import { msg } from '@lingui/core/macro';
import type { RefillStatus } from '../api/schema.gen';
import type { StatusLooks } from '../wallet/wallet-filters';

export const refillLooks: StatusLooks<RefillStatus> = {
  PENDING: { label: msg`Awaiting the transfer`, tone: 'caution' },
  CONFIRMED: { label: msg({ message: 'Credited', context: 'wallet refill' }), tone: 'success' },
  CANCELLED: { label: msg({ message: 'Cancelled', context: 'wallet refill' }), tone: 'neutral' },
};
