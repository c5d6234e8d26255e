import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { TermsAudience } from '@parley/schema';

export const audiences: Record<TermsAudience, Record<'label' | 'effect', MessageDescriptor>> = {
  CUSTOMERS: {
    label: msg`For customers`,
    effect: msg`While the customer terms flag is on, members of organizations and their API keys can change nothing until they accept.`,
  },
  RESEARCHERS: {
    label: msg`For researchers`,
    effect: msg`Researchers and their API keys can change nothing until they accept.`,
  },
  PAYMENT_PROVIDER: {
    label: msg`From the payment provider`,
    effect: msg`It is listed for researchers whose identity check has begun, and blocks nobody.`,
  },
};
