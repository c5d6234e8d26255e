import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReportStatus } from '@parley/schema';
import { StatusBadge, type Tone } from '@parley/ui-kit';

const statuses: Record<ReportStatus, [label: MessageDescriptor, tone: Tone]> = {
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

export const statusName = (status: ReportStatus) => statuses[status][0];

export function ReportStatusBadge({ status }: { status: ReportStatus }) {
  const { t } = useLingui();
  const [label, tone] = statuses[status];
  return <StatusBadge tone={tone}>{t(label)}</StatusBadge>;
}
