import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { MediationSubject } from '../api/schema.gen';

export const subjectNames: Record<MediationSubject, MessageDescriptor> = {
  REPORT_QUALIFICATION: msg`Verdict or severity`,
  REWARD: msg`Reward`,
  RESPONSE_TIME: msg`Response time`,
  OTHER: msg`Something else`,
};
