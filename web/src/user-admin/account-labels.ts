import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { UserKind } from '@parley/schema';
import type { Tone } from '@parley/ui-kit';
import type { AccountStatus } from '../api/schema.gen';

export const kindLabels: Record<UserKind, MessageDescriptor> = {
  ADMIN: msg`Admin`,
  CUSTOMER: msg`Organization member`,
  RESEARCHER: msg`Researcher`,
};

export const accountStatuses = ['ACTIVE', 'SUSPENDED', 'DELETION_SCHEDULED', 'DELETED'] as const;

export const statusLooks: Record<AccountStatus, { label: MessageDescriptor; tone: Tone }> = {
  ACTIVE: { label: msg`Active`, tone: 'success' },
  SUSPENDED: { label: msg`Suspended`, tone: 'danger' },
  DELETION_SCHEDULED: { label: msg`Deletion scheduled`, tone: 'warning' },
  DELETED: { label: msg`Deleted`, tone: 'neutral' },
};
