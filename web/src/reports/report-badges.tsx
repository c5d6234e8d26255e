import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReportStatus, Severity } from '@parley/schema';
import { Badge, type Tone } from '@parley/ui-kit';

type Look = [label: MessageDescriptor, tone: Tone];

const severities: Record<Severity, Look> = {
  NONE: [msg`None`, 'neutral'],
  LOW: [msg`Low`, 'info'],
  MEDIUM: [msg`Medium`, 'caution'],
  HIGH: [msg`High`, 'warning'],
  CRITICAL: [msg`Critical`, 'danger'],
};

export function SeverityBadge({ severity, score }: { severity: Severity; score?: number }) {
  const { t, i18n } = useLingui();
  const [label, tone] = severities[severity];
  return (
    <Badge tone={tone}>
      {t(label)} {score?.toLocaleString(i18n.locale, { minimumFractionDigits: 1 })}
    </Badge>
  );
}

const statuses: Record<ReportStatus, Look> = {
  DRAFT: [msg`Draft`, 'neutral'],
  REVIEW_NEW: [msg`New`, 'info'],
  REVIEW_IN_PROGRESS: [msg`In review`, 'info'],
  REWARDING: [msg`Awaiting reward`, 'warning'],
  REMEDIATION_NEW: [msg`Being fixed`, 'accent'],
  REMEDIATION_DOUBLE_CHECK_PENDING: [msg`Double-check requested`, 'caution'],
  REMEDIATION_DOUBLE_CHECK_OK: [msg`Fix confirmed`, 'success'],
  REMEDIATION_NOT_FIXED: [msg`Not fixed`, 'danger'],
  CLOSED: [msg`Closed`, 'neutral'],
};

export function StatusBadge({ status }: { status: ReportStatus }) {
  const { t } = useLingui();
  const [label, tone] = statuses[status];
  return (
    <Badge variant="dot" tone={tone}>
      {t(label)}
    </Badge>
  );
}
