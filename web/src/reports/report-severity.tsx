import type { Severity } from '@parley/schema';
import { SeverityBadge } from '@parley/ui-kit';

/** An imported report can have a severity without a score. */
export function ReportSeverity(report: { severity: Severity | null; score: number | null }) {
  const { severity, score } = report;
  return severity && <SeverityBadge severity={severity} score={score ?? undefined} />;
}
