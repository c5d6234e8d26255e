import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { IconName } from '@parley/ui-kit';
import { paths } from '../paths';
import type { PaymentPage_ProfileFragment as Profile } from './payment-page.gen';

export type StepState = 'done' | 'toDo' | 'inReview' | 'refused' | 'toConfirm' | 'locked';

export interface Step {
  label: MessageDescriptor;
  description: MessageDescriptor;
  href: string;
  icon: IconName;
  state: StepState;
}

const { terms, identity, address, billing, method } = paths.payment;

const entered = (value: unknown) => (value ? 'done' : 'toDo');

function proofState({ status, identityCheck }: Profile): StepState {
  if (status === 'REGULAR') return 'done';
  if (identityCheck?.status === 'PENDING') return 'inReview';
  return identityCheck?.status === 'REFUSED' ? 'refused' : 'toDo';
}

function bankState({ bankAccounts }: Profile): StepState {
  if (bankAccounts.length === 0) return 'toDo';
  return bankAccounts.some(({ status }) => status === 'ACTIVE') ? 'done' : 'toConfirm';
}

export const stepsBeforeProof = (profile: Profile): Step[] => [
  {
    label: msg`Payment terms`,
    description: msg`The terms, and your agreement to self-billing.`,
    href: terms,
    icon: 'document',
    state: profile.isKycActive ? entered(profile.hasAcceptedTerms) : 'locked',
  },
  {
    label: msg`Identity`,
    description: msg`Your legal name. Needed to report to a bug bounty or a pentest.`,
    href: identity,
    icon: 'user',
    state: entered(profile.identity),
  },
  {
    label: msg`Personal address`,
    description: msg`Where you live.`,
    href: address,
    icon: 'globe',
    state: entered(profile.personalAddress),
  },
  {
    label: msg`Billing`,
    description: msg`What your invoices say. Needed to report to a bug bounty or a pentest.`,
    href: billing,
    icon: 'organization',
    state: entered(profile.billing),
  },
];

export const stepsOf = (profile: Profile): Step[] => [
  ...stepsBeforeProof(profile),
  {
    label: msg`Proof of identity`,
    description: msg`Once it is validated, you can be paid.`,
    href: identity,
    icon: 'shield',
    state: profile.isKycActive ? proofState(profile) : 'locked',
  },
  {
    label: msg`Bank accounts`,
    description: msg`Where your payouts go.`,
    href: method,
    icon: 'money',
    state: profile.isKycActive ? bankState(profile) : 'locked',
  },
];
