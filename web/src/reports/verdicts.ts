import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { AcceptReason, RejectReason } from '@parley/schema';

export const verdicts: Record<
  AcceptReason | RejectReason,
  { label: MessageDescriptor; meaning: MessageDescriptor }
> = {
  TO_FIX: { label: msg`To fix`, meaning: msg`The vulnerability is real, and will be fixed.` },
  WONT_FIX: {
    label: msg`Won’t fix`,
    meaning: msg`The vulnerability is real, but the risk is accepted.`,
  },
  DUPLICATE: { label: msg`Duplicate`, meaning: msg`The vulnerability was already known.` },
  NOT_A_BUG: {
    label: msg`Not a bug`,
    meaning: msg`The behaviour is intended, or has no security impact.`,
  },
  OUT_OF_SCOPE: {
    label: msg`Out of scope`,
    meaning: msg`The program does not cover this target or this kind of finding.`,
  },
};
