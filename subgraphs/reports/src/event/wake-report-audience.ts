import { defineConsumer, reportAudience, wakeSubscribers } from '@parley/kit';
import { reportEventTypes } from '@parley/schema';

export const wakeReportAudience = defineConsumer(
  'reports.wakeAudience',
  reportEventTypes,
  async (ctx, event) => {
    const audience = await reportAudience(ctx, event.subjectId);
    const userIds = audience.map(({ userId }) => userId);
    await wakeSubscribers(ctx, userIds);
  },
);
