import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { WalletEntryKind } from '../api/schema.gen';

/** What one entry of each kind is called, and a statement's line for all of them. */
export const entryKinds: Record<WalletEntryKind, Record<'one' | 'all', MessageDescriptor>> = {
  REFILL: { one: msg`Refill`, all: msg`Refills` },
  REWARD: { one: msg`Reward`, all: msg`Rewards` },
  BONUS: { one: msg`Bonus`, all: msg`Bonuses` },
  MISSION: { one: msg`Mission`, all: msg`Missions` },
  REVERSAL: { one: msg`Reversed payment`, all: msg`Reversed payments` },
  PAYOUT: { one: msg`Payout`, all: msg`Payouts` },
  REFUND: { one: msg`Refund`, all: msg`Refunds` },
  RETURN: { one: msg`Returned transfer`, all: msg`Returned transfers` },
};
