import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ResponseStage } from '@parley/schema';

export const stageNames: Record<ResponseStage, MessageDescriptor> = {
  FIRST_RESPONSE: msg`First response`,
  REVIEW: msg`Verdict`,
  REWARD: msg`Reward`,
  FIX: msg`Fix`,
};
