import { publish } from '@parley/kit';
import { owedRewards, reportCollaborators, reportFacts } from '@parley/schema/views';
import { eq } from 'drizzle-orm';
import { collaborators } from '../collaborator/collaborator.table';
import { kudosView } from '../kudos/kudos.views';
import { deferredRewards } from '../reward/deferred-reward.table';
import { reports } from './report.table';

const { id, programId, organizationId, authorId, status, acceptance, severity } = reports;
const { submittedAt, closedAt } = reports;

export const reportViews = [
  publish(reportFacts, (query) =>
    query
      .select({
        id,
        programId,
        organizationId,
        authorId,
        status,
        acceptance,
        severity,
        submittedAt,
        closedAt,
      })
      .from(reports),
  ),

  publish(reportCollaborators, (query) => {
    const { reportId, userId, share } = collaborators;
    return query
      .select({ reportId, userId, share })
      .from(collaborators)
      .where(eq(collaborators.status, 'ACCEPTED'));
  }),

  publish(owedRewards, (query) => {
    const { reportId, amount, currency } = deferredRewards;
    return query
      .select({ reportId, programId, organizationId, researcherId: authorId, amount, currency })
      .from(deferredRewards)
      .innerJoin(reports, eq(id, reportId))
      .where(eq(deferredRewards.status, 'OWED'));
  }),

  kudosView,
];
