import { check, found, listLoader, only, type Context } from '@parley/kit';
import { limits, savedReplyRules } from '@parley/schema';
import { eq, inArray } from 'drizzle-orm';
import { actOnInbox } from '../inbox.policy';
import { requirePlace } from '../require-place';
import { savedReplies } from './saved-reply.table';

const limit = { entries: limits.savedReplies, code: 'TOO_MANY_SAVED_REPLIES' } as const;

export const savedRepliesOf = listLoader(
  ({ db }, ids) => db.select().from(savedReplies).where(inArray(savedReplies.organizationId, ids)),
  (reply) => reply.organizationId,
);

const withId = (id: string) => eq(savedReplies.id, id);

const findReply = async ({ db }: Context, id: string) =>
  found(await db.select().from(savedReplies).where(withId(id)));

export function createSavedReply(ctx: Context, organizationId: string, input: unknown) {
  return actOnInbox(ctx, organizationId, 'triage:manage', async () => {
    const reply = check(savedReplyRules, input);
    requirePlace(await savedRepliesOf(ctx, organizationId), reply, limit);
    const created = await ctx.db
      .insert(savedReplies)
      .values({ ...reply, organizationId })
      .returning();
    return only(created);
  });
}

export async function updateSavedReply(ctx: Context, id: string, input: unknown) {
  const { organizationId } = await findReply(ctx, id);
  return actOnInbox(ctx, organizationId, 'triage:manage', async () => {
    const reply = check(savedReplyRules, input);
    requirePlace(await savedRepliesOf(ctx, organizationId), { ...reply, id }, limit);
    return found(await ctx.db.update(savedReplies).set(reply).where(withId(id)).returning());
  });
}

export async function deleteSavedReply(ctx: Context, id: string) {
  const { organizationId } = await findReply(ctx, id);
  return actOnInbox(ctx, organizationId, 'triage:manage', async () => {
    return found(await ctx.db.delete(savedReplies).where(withId(id)).returning()).id;
  });
}
