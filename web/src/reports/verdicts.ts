import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Acceptance } from '@parley/schema';

export const verdicts: Record<
  Exclude<Acceptance, 'NOT_REVIEWED'>,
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
  INFORMATIVE: { label: msg`Informative`, meaning: msg`The finding is true, but needs no fix.` },
  SPAM: {
    label: msg`Spam`,
    meaning: msg`It is no real report: invented, irrelevant or sent in bulk.`,
  },
  WITHDRAWN: {
    label: msg({ message: 'Withdrawn', context: 'report' }),
    meaning: msg`Its author withdrew this report, which closed with no verdict.`,
  },
  UNANSWERED: {
    label: msg`Unanswered`,
    meaning: msg`The team’s question went unanswered, so this report closed with no verdict.`,
  },
  UNRECORDED: {
    label: msg`Verdict not recorded`,
    meaning: msg`This report was imported as closed, and its file gave no verdict.`,
  },
};
