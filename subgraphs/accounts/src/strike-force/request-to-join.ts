import { emit, only, Refusal, viewerId, type Context } from '@parley/kit';
import { requireProfile } from '../researcher/load-profile';
import { lockUser } from '../user/update-user';
import { lifecycle, obstacleToRequest } from './strike-force.lifecycle';
import { strikeForceRequests } from './strike-force.table';

export function requestToJoin(ctx: Context) {
  return ctx.transaction(async () => {
    const { id } = await lockUser(ctx, viewerId(ctx));
    const now = ctx.clock.now();
    const obstacle = obstacleToRequest(await requireProfile(ctx, id), now);
    if (obstacle) throw new Refusal(obstacle);

    const { to: status, event } = lifecycle.REQUEST;
    const request = { status, requestedAt: now, decidedAt: null, reason: null };
    const saved = await ctx.db
      .insert(strikeForceRequests)
      .values({ id, ...request })
      .onConflictDoUpdate({ target: strikeForceRequests.id, set: request })
      .returning();
    await emit(ctx, { type: event, subjectId: id });
    return only(saved);
  });
}
