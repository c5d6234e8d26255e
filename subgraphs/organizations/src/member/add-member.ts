import { emit, type Context } from '@parley/kit';
import type { MemberRole } from '@parley/schema';
import { members } from './member.table';

interface NewMember {
  organizationId: string;
  userId: string;
  role: MemberRole;
}

export function addMember(ctx: Context, { organizationId, userId, role }: NewMember) {
  return ctx.transaction(async () => {
    const joinedAt = ctx.clock.now();
    await ctx.db.insert(members).values({ organizationId, userId, role, joinedAt });
    await emit(ctx, { type: 'member-joined', subjectId: userId, organizationId, role });
  });
}
