import type { Context } from '@parley/kit';
import type { MemberRole } from '@parley/schema';
import { members } from './member.table';

interface NewMember {
  organizationId: string;
  userId: string;
  role: MemberRole;
}

export async function addMember({ db, clock }: Context, member: NewMember) {
  await db.insert(members).values({ ...member, joinedAt: clock.now() });
}
