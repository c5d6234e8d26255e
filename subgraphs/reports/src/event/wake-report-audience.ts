import { defineConsumer, isResearcherRole, reportAudience, wakeSubscribers } from '@parley/kit';
import { reportEventTypes } from '@parley/schema';
import { heardByResearchers, heardByTeam } from './report-event.policy';

export const wakeReportAudience = defineConsumer(
  'reports.wakeAudience',
  reportEventTypes,
  async (ctx, { type, subjectId }) => {
    const userIds = (await reportAudience(ctx, subjectId))
      .filter(({ role }) =>
        (isResearcherRole(role) ? heardByResearchers : heardByTeam).includes(type),
      )
      .map(({ userId }) => userId);
    await wakeSubscribers(ctx, userIds);
  },
);
