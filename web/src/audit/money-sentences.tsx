import { Trans } from '@lingui/react/macro';
import type { AuditAction } from '@parley/schema';
import type { Sentence } from './sentence-parts';

export const moneySentences = {
  'billing-updated': ({ actor }) => <Trans>{actor} changed the billing details.</Trans>,
  'fee-changed': ({ actor }) => <Trans>{actor} changed the organization’s fee.</Trans>,
  'refill-requested': ({ actor }) => <Trans>{actor} requested a refill of the wallet.</Trans>,
  'refill-confirmed': ({ actor, amount }) => (
    <Trans>
      {actor} confirmed a refill of {amount}.
    </Trans>
  ),
  'refill-cancelled': ({ actor }) => <Trans>{actor} cancelled a refill.</Trans>,
  'report-bonus-paid': ({ actor, report }) => (
    <Trans>
      {actor} paid a bonus for report {report}.
    </Trans>
  ),
  'program-mission-paid': ({ actor, amount, user, program }) => (
    <Trans>
      {actor} paid {amount} to {user} for a mission in {program}.
    </Trans>
  ),
  'payment-reversed': ({ actor, amount }) => (
    <Trans>
      {actor} reversed a payment of {amount}.
    </Trans>
  ),
  'refund-requested': ({ actor, amount }) => (
    <Trans>
      {actor} ordered a refund of {amount}.
    </Trans>
  ),
  'refund-paid': ({ amount }) => <Trans>A refund of {amount} was paid.</Trans>,
  'refund-failed': ({ amount }) => (
    <Trans>A refund of {amount} failed, and went back to the wallet.</Trans>
  ),
} satisfies Partial<Record<AuditAction, Sentence>>;
