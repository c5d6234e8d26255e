import { defineConsumer } from '@parley/kit';
import { eq, or } from 'drizzle-orm';
import { abuseReports } from '../abuse/abuse-report.table';
import { discardAvatar } from '../avatar/remove-avatar';
import { strikeForceRequests } from '../strike-force/strike-force.table';
import { profiles } from './profile.table';

export const eraseProfile = defineConsumer(
  'accounts.eraseProfile',
  ['account-deleted'],
  (ctx, { subjectId: userId }) =>
    ctx.transaction(async () => {
      await discardAvatar(ctx, userId);
      await ctx.db.delete(profiles).where(eq(profiles.id, userId));
      await ctx.db.delete(strikeForceRequests).where(eq(strikeForceRequests.id, userId));
      await ctx.db
        .delete(abuseReports)
        .where(or(eq(abuseReports.researcherId, userId), eq(abuseReports.reporterId, userId)));
    }),
);
