// Money has another owner. Its mail is written here, because only accounts knows addresses.

import { defineConsumer, only, type Context, type Feature, type Template } from '@parley/kit';
import { rolesWith, type EventType, type ParleyEvent } from '@parley/schema';
import {
  expectedRewards,
  missionFacts,
  organizationFacts,
  organizationRoles,
  payeeFacts,
  paymentRecipients,
  reportCollaborators,
} from '@parley/schema/views';
import { and, eq, inArray, isNull, ne, or } from 'drizzle-orm';
import { mailOn, mailUser } from '../user/mail-user';
import { users } from '../user/user.table';
import * as toOrganization from './organization.mail';
import * as toResearcher from './researcher.mail';

async function mailAll<Facts>(
  ctx: Context,
  { key, to }: { key: string; to: string[] },
  template: Template<Facts>,
  facts: Facts,
) {
  const recipients = await ctx.db
    .select()
    .from(users)
    .where(and(inArray(users.id, to), isNull(users.suspendedAt)));
  for (const user of recipients) {
    await mailUser(ctx, { key: `${key}:${user.id}`, user }, template, facts);
  }
}

/** Writes to the members who handle an organization's billing. */
async function mailBilling<Event extends { organizationId: string }>(
  ctx: Context,
  key: string,
  template: Template<NoInfer<Event> & { name: string }>,
  event: Event,
) {
  const { userId, organizationId, role, hasBillingAccess } = organizationRoles;
  const handlesIt = or(inArray(role, rolesWith('wallet:refill')), hasBillingAccess);
  const members = await ctx.db
    .select({ userId })
    .from(organizationRoles)
    .where(and(eq(organizationId, event.organizationId), ne(role, 'ADMIN'), handlesIt));
  const { name } = only(
    await ctx.db
      .select()
      .from(organizationFacts)
      .where(eq(organizationFacts.id, event.organizationId)),
  );
  await mailAll(ctx, { key, to: members.map((one) => one.userId) }, template, { ...event, name });
}

type EventOf<Type> = Extract<ParleyEvent, { type: Type }>;

const on = <Type extends EventType>(
  type: Type,
  tell: (ctx: Context, key: string, event: EventOf<Type>) => Promise<void>,
) =>
  defineConsumer(`accounts.mail.${type}`, [type], (ctx, { id, payload }) => tell(ctx, id, payload));

/** Once for each report, tells its light researchers that a reward is waiting for them. */
const mailOfUnpayableReport = defineConsumer(
  'accounts.mail.report-unpayable',
  ['report-accepted', 'report-reward-deferred', 'report-reward-refused'],
  async (ctx, { subjectId: reportId }) => {
    const [due] = await ctx.db
      .select()
      .from(expectedRewards)
      .where(and(eq(expectedRewards.reportId, reportId), expectedRewards.isAccepted));
    if (!due?.amount) return;

    const collaborators = ctx.db
      .select({ id: reportCollaborators.userId })
      .from(reportCollaborators)
      .where(eq(reportCollaborators.reportId, reportId));
    const { id, status } = payeeFacts;
    const light = await ctx.db
      .select({ id })
      .from(payeeFacts)
      .where(and(eq(status, 'LIGHT'), or(eq(id, due.researcherId), inArray(id, collaborators))));
    const to = light.map((one) => one.id);
    await mailAll(ctx, { key: `unpayable:${reportId}`, to }, toResearcher.unpayable, null);
  },
);

const mailOfUnpayableMission = defineConsumer(
  'accounts.mail.mission-unpayable',
  ['program-invitation-accepted'],
  async (ctx, { id: key, subjectId: programId, payload: { userId } }) => {
    const light = await ctx.db
      .select({ id: payeeFacts.id })
      .from(missionFacts)
      .innerJoin(payeeFacts, eq(payeeFacts.id, missionFacts.researcherId))
      .where(
        and(
          eq(missionFacts.programId, programId),
          eq(payeeFacts.id, userId),
          eq(payeeFacts.status, 'LIGHT'),
        ),
      );
    await mailAll(ctx, { key, to: light.map(({ id }) => id) }, toResearcher.unpayableMission, null);
  },
);

export const moneyNewsFeature: Feature = {
  consumers: [
    mailOfUnpayableReport,
    mailOfUnpayableMission,
    mailOn('identity-validated', toResearcher.validated),
    mailOn('identity-refused', toResearcher.refused),
    mailOn('identity-outdated', toResearcher.outdated),
    mailOn('bank-account-added', toResearcher.bankAccountAdded),
    mailOn('bank-account-changed', toResearcher.bankAccountChanged),
    mailOn('bank-account-removed', toResearcher.bankAccountRemoved),
    on('payout-requested', (ctx, key, event) =>
      mailAll(ctx, { key, to: [event.subjectId] }, toResearcher.payoutRequested, event),
    ),
    on('payout-paid', (ctx, key, event) =>
      mailAll(ctx, { key, to: [event.subjectId] }, toResearcher.payoutPaid, event),
    ),
    on('payout-failed', (ctx, key, event) =>
      mailAll(ctx, { key, to: [event.subjectId] }, toResearcher.payoutFailed, event),
    ),
    on('program-mission-paid', (ctx, key, event) =>
      mailAll(ctx, { key, to: [event.userId] }, toResearcher.missionPaid, event),
    ),

    on('refill-confirmed', (ctx, key, event) =>
      mailBilling(ctx, key, toOrganization.refilled, event),
    ),
    on('wallet-low', (ctx, key, event) => mailBilling(ctx, key, toOrganization.low, event)),
    on('refund-paid', (ctx, key, event) => mailBilling(ctx, key, toOrganization.refunded, event)),
    on('refund-failed', (ctx, key, event) =>
      mailBilling(ctx, key, toOrganization.refundFailed, event),
    ),

    on('payment-reversed', async (ctx, key, event) => {
      const recipients = await ctx.db
        .select()
        .from(paymentRecipients)
        .where(eq(paymentRecipients.paymentId, event.paymentId));
      await mailAll(
        ctx,
        { key, to: recipients.map(({ userId }) => userId) },
        toResearcher.reversed,
        event,
      );
      await mailBilling(ctx, key, toOrganization.reversed, event);
    }),

    // A month's invoices make one mail for each reader.
    on('invoice-issued', async (ctx, _key, event) => {
      const { organizationId, period, researcherId, isCreditNote } = event;
      if (isCreditNote) return;
      const to = researcherId ? [researcherId] : [];
      await mailAll(ctx, { key: `invoices:${period}`, to }, toResearcher.invoiced, event);
      await mailBilling(
        ctx,
        `invoices:${period}:${organizationId}`,
        toOrganization.invoiced,
        event,
      );
    }),
  ],
};
