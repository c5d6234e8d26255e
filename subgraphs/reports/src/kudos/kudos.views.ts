import { publish } from '@parley/kit';
import { acceptReasons, type Severity } from '@parley/schema';
import { reportKudos } from '@parley/schema/views';
import { and, eq, gt, inArray, isNotNull, sql, type SQLWrapper } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { reports } from '../report/report.table';

type Scale = Partial<Record<Severity, number>>;

const whenAccepted: Scale = { CRITICAL: 40, HIGH: 20, MEDIUM: 10, LOW: 5 };
const whenDuplicate: Scale = { CRITICAL: 10, HIGH: 5 };

function on(scale: Scale, severity: SQLWrapper) {
  const steps = Object.entries(scale).map(([name, kudos]) => sql`when ${name} then ${kudos}`);
  return sql`case ${severity} ${sql.join(steps, sql` `)} end`;
}

/** Kudos are stored nowhere, so they follow a new severity, a reset or a reopening by themselves. */
export const kudosView = publish(reportKudos, (query) => {
  const original = alias(reports, 'original');
  const kudos = sql<number>`case
    when ${inArray(reports.acceptance, acceptReasons)} then ${on(whenAccepted, reports.severity)}
    when ${inArray(original.acceptance, acceptReasons)} then ${on(whenDuplicate, original.severity)}
    when ${isNotNull(reports.duplicateReference)} then ${on(whenDuplicate, reports.severity)}
  end`;
  return query
    .select({
      reportId: reports.id,
      userId: sql<string>`${reports.authorId}`,
      programId: reports.programId,
      kudos,
      earnedAt: sql<Date>`greatest(${reports.reviewedAt}, ${original.reviewedAt})`,
    })
    .from(reports)
    .leftJoin(original, eq(original.id, reports.duplicateOfId))
    .where(and(isNotNull(reports.authorId), isNotNull(reports.reviewedAt), gt(kudos, 0)));
});
