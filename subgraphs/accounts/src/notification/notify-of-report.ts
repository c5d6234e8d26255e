import { defineConsumer, isResearcherRole, reportAudience, wakeSubscribers } from '@parley/kit';
import { notifications, type NotificationType } from './notification.table';

const noticed = [
  'report-submitted',
  'comment-received',
  'report-commented',
  'report-accepted',
  'report-rejected',
  'report-rewarded',
] as const;

const notices: Record<(typeof noticed)[number], { type: NotificationType; toTeam: boolean }> = {
  'report-submitted': { type: 'REPORT_NEW', toTeam: true },
  'comment-received': { type: 'REPORT_COMMENTED', toTeam: true },
  'report-commented': { type: 'REPORT_COMMENTED', toTeam: false },
  'report-accepted': { type: 'REPORT_ACCEPTED', toTeam: false },
  'report-rejected': { type: 'REPORT_REJECTED', toTeam: false },
  'report-rewarded': { type: 'REPORT_REWARDED', toTeam: false },
};

/** Tells the other side: the team of what the researchers do, and the researchers of the rest. */
export const notifyOfReport = defineConsumer(
  'accounts.notifyOfReport',
  noticed,
  async (ctx, { id: eventId, subjectId: reportId, ...event }) => {
    const { type, toTeam } = notices[event.type];
    const recipients = (await reportAudience(ctx, reportId))
      .filter(({ role }) => role !== 'ADMIN' && isResearcherRole(role) !== toTeam)
      .map(({ userId }) => userId);
    const notice = { eventId, type, reportId, actorId: event.actorId };

    for (const userId of recipients) {
      await ctx.transaction(async () => {
        await ctx.lock(`notifications:${userId}`);
        await ctx.db
          .insert(notifications)
          .values({ ...notice, userId, publishedAt: event.occurredAt })
          .onConflictDoNothing();
        await wakeSubscribers(ctx, [userId]);
      });
    }
  },
);
