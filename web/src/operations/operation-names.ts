import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { OperationKind, OperationStatus } from '@parley/schema';

export const kindNames: Record<OperationKind, MessageDescriptor> = {
  LIVE_HACKING_EVENT: msg`Live hacking event`,
  SPECIAL_OPERATION: msg`Special operation`,
};

export const kindSummaries: Record<OperationKind, MessageDescriptor> = {
  LIVE_HACKING_EVENT: msg`Researchers test together for a few days, with your team at hand.`,
  SPECIAL_OPERATION: msg`Anything made to measure, such as a red team or a test of hardware.`,
};

export const statusNames: Record<OperationStatus, MessageDescriptor> = {
  PENDING: msg({ message: 'Pending', context: 'request' }),
  ACCEPTED: msg({ message: 'Accepted', context: 'request' }),
  DECLINED: msg({ message: 'Refused', context: 'request' }),
  WITHDRAWN: msg({ message: 'Withdrawn', context: 'request' }),
};
