import type { Context } from '@parley/kit';
import { and, inArray } from 'drizzle-orm';
import { hasPublicProfile } from '../researcher/profile.policy';
import { isActiveUser, users } from '../user/user.table';
import { avatars } from './avatar.table';

/** A visitor sees only those of public profiles, and nobody sees a suspended user's. */
export function visibleAvatars(ctx: Context) {
  const owners = ctx.db
    .select({ id: users.id })
    .from(users)
    .where(and(isActiveUser, ctx.identity ? undefined : hasPublicProfile(ctx)));
  return inArray(avatars.userId, owners);
}
