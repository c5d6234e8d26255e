import { defineConsumer, type Context, type RecordedEvent } from '@parley/kit';
import { webhookEventTypes, type WebhookEventType } from '@parley/schema';
import { programFacts, reportFacts } from '@parley/schema/views';
import { and, arrayContains, eq, lte, ne } from 'drizzle-orm';
import { lockWebhook } from '../change-webhook';
import { webhooks } from '../webhook.table';
import { bodyOfEvent } from './body';
import { deliveries } from './delivery.table';
import { queueNextDelivery } from './send-deliveries';

type WebhookEvent = RecordedEvent & { type: WebhookEventType };

/** Writes one delivery of an event for each webhook that wants it. */
export const logEvent = defineConsumer(
  'organizations.logWebhookEvent',
  webhookEventTypes,
  async (ctx, event) => {
    const listeners = await listenersTo(ctx, event);
    const [first] = listeners;
    if (!first) return;
    const { assetId, authorId } = first;

    await ctx.transaction(async () => {
      // Deleting an account takes this lock, so no username is stored after its erasure.
      if (authorId) await ctx.lock(authorId);
      const body = await bodyOfEvent(ctx, event, assetId);
      for (const { id } of listeners) await addDelivery(ctx, id, event, { authorId, body });
    });
  },
);

function listenersTo({ db }: Context, { type, subjectId, occurredAt }: WebhookEvent) {
  return db
    .select({ id: webhooks.id, assetId: webhooks.assetId, authorId: reportFacts.authorId })
    .from(reportFacts)
    .innerJoin(programFacts, eq(programFacts.id, reportFacts.programId))
    .innerJoin(webhooks, eq(webhooks.assetId, programFacts.assetId))
    .where(
      and(
        eq(reportFacts.id, subjectId),
        arrayContains(webhooks.events, [type]),
        ne(webhooks.state, 'INACTIVE'),
        lte(webhooks.listensSince, occurredAt),
      ),
    )
    .orderBy(webhooks.id);
}

async function addDelivery(
  ctx: Context,
  webhookId: string,
  { id: eventId, type, subjectId: reportId }: WebhookEvent,
  content: { authorId: string | null; body: string },
) {
  const webhook = await lockWebhook(ctx, webhookId);
  if (!webhook) return;

  const now = ctx.clock.now();
  const isActive = webhook.state === 'ACTIVE';
  await ctx.db
    .insert(deliveries)
    .values({
      webhookId,
      type,
      eventId,
      reportId,
      ...content,
      status: isActive ? 'PENDING' : 'FAILED',
      dueAt: isActive ? now : null,
      createdAt: now,
    })
    .onConflictDoNothing();
  await queueNextDelivery(ctx, webhook);
}
