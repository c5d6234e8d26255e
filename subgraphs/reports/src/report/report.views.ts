import { publish } from '@parley/kit';
import { reportFacts } from '@parley/schema/views';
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
];
