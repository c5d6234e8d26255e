import { emit, type Context } from '@parley/kit';
import type { MemberRole } from '@parley/schema';
import { requireFreeToJoin } from '../single-sign-on/require-free-to-join';
import { members } from './member.table';

interface NewMember {
  organizationId: string;
  userId: string;
  role: MemberRole;
  hasBillingAccess?: boolean;
}

export function addMember(ctx: Context, member: NewMember) {
  const { organizationId, userId, role } = member;
  return ctx.transaction(async () => {
    await requireFreeToJoin(ctx, member);
    await ctx.db.insert(members).values({ ...member, joinedAt: ctx.clock.now() });
    await emit(ctx, { type: 'member-joined', subjectId: userId, organizationId, role });
  });
}
