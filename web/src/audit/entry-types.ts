import { msg } from '@lingui/core/macro';
import type { AuditEntryType } from '@parley/schema';

export const entryTypeLooks = {
  SECURITY: { label: msg`Security`, tone: 'info' },
  ACTIVITY: { label: msg`Activity`, tone: 'neutral' },
} as const satisfies Record<AuditEntryType, unknown>;
