import { defineConsumer } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { members } from './member.table';
import { endMembership } from './remove-member';

export const removeDeletedUser = defineConsumer(
  'organizations.removeDeletedUser',
  ['account-deleted'],
  async (ctx, { subjectId }) => {
    for (const member of await ctx.db.select().from(members).where(eq(members.userId, subjectId))) {
      await ctx.transaction(async () => {
        await ctx.lock(member.organizationId);
        await endMembership(ctx, member);
      });
    }
  },
);
