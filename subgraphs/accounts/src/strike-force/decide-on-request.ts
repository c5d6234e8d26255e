import { check, emit, found, only, Refusal, type Context } from '@parley/kit';
import { profileReasonRules } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { lockUser } from '../user/update-user';
import { allows, lifecycle, type Decision } from './strike-force.lifecycle';
import { strikeForceRequests } from './strike-force.table';

export function decideOnRequest(ctx: Context, id: string, decision: Decision, reason = '') {
  const { to: status, event } = lifecycle[decision];
  const grounds = status === 'NOT_REQUESTED' ? check(profileReasonRules, { reason }) : {};
  const theirs = eq(strikeForceRequests.id, id);

  return ctx.transaction(async () => {
    await lockUser(ctx, id);
    const request = found(await ctx.db.select().from(strikeForceRequests).where(theirs));
    if (!allows(request.status, decision)) throw new Refusal('WRONG_STRIKE_FORCE_STATUS');

    const decided = await ctx.db
      .update(strikeForceRequests)
      .set({ status, decidedAt: ctx.clock.now(), ...grounds })
      .where(theirs)
      .returning();
    await emit(ctx, { type: event, subjectId: id });
    return only(decided);
  });
}
