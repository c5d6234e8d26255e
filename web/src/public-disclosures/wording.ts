import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { DisclosureOutcome, VersionRange } from '@parley/schema';
import type { Tone } from '@parley/ui-kit';

export const outcomeLooks: Record<DisclosureOutcome, { label: MessageDescriptor; tone: Tone }> = {
  FIXED: { label: msg`Fixed`, tone: 'success' },
  WONT_FIX: { label: msg`Will not be fixed`, tone: 'warning' },
  DUPLICATE: { label: msg`Duplicate`, tone: 'neutral' },
  NOT_ACCEPTED: { label: msg({ message: 'Not accepted', context: 'disclosure' }), tone: 'neutral' },
};

export function describeRange({ introduced, fixed }: VersionRange) {
  if (!fixed) return t`${introduced} and later`;
  return introduced ? t`From ${introduced}, fixed in ${fixed}` : t`Before ${fixed}`;
}
