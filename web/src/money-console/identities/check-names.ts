import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { IdentityCheckStatus, IdentityRefusalReason } from '@parley/schema';
import type { StatusLooks } from '../status-filter';

export const checkLooks: StatusLooks<IdentityCheckStatus> = {
  PENDING: { label: msg`Waiting for a decision`, tone: 'info' },
  VALIDATED: {
    label: msg({ message: 'Validated', context: 'proof of identity' }),
    tone: 'success',
  },
  REFUSED: { label: msg({ message: 'Refused', context: 'proof of identity' }), tone: 'danger' },
  OUT_OF_DATE: {
    label: msg({ message: 'Out of date', context: 'proof of identity' }),
    tone: 'neutral',
  },
};

export const reasonNames: Record<IdentityRefusalReason, MessageDescriptor> = {
  UNREADABLE: msg`It cannot be read`,
  NOT_ACCEPTED: msg`This kind of document is not accepted`,
  EXPIRED: msg`It has expired`,
  INCOMPLETE: msg`A side or a part is missing`,
  MISSING: msg`No file is an identity document`,
  MISMATCHED_DATA: msg`It does not match the identity`,
  MISMATCHED_ACCOUNT_DATA: msg`It does not match the bank account`,
  OTHER: msg`Another reason`,
};
