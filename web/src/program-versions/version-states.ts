import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { VersionState } from '@parley/schema';
import type { Tone } from '@parley/ui-kit';

export const versionBadges: Record<VersionState, { label: MessageDescriptor; tone: Tone }> = {
  DRAFT: { label: msg`Draft`, tone: 'neutral' },
  IN_REVIEW: { label: msg`Awaiting approval`, tone: 'info' },
  VALIDATED: { label: msg({ message: 'Validated', context: 'version' }), tone: 'accent' },
  PUBLISHED: { label: msg({ message: 'Published', context: 'version' }), tone: 'success' },
};

export const updateSummaries: Record<VersionState, MessageDescriptor> = {
  DRAFT: msg`It is a draft. Researchers still see the current version.`,
  IN_REVIEW: msg`An admin is reviewing it. It cannot be edited meanwhile.`,
  VALIDATED: msg`An admin has validated it. It takes effect when you publish it.`,
  PUBLISHED: msg`It has taken effect.`,
};
