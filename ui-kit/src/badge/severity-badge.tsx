import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { Tone } from '../theme/tokens';
import { Badge } from './badge';

const severities = {
  NONE: [msg({ message: 'None', context: 'severity' }), 'neutral'],
  LOW: [msg`Low`, 'info'],
  MEDIUM: [msg`Medium`, 'caution'],
  HIGH: [msg`High`, 'warning'],
  CRITICAL: [msg`Critical`, 'danger'],
} satisfies Record<string, [label: MessageDescriptor, tone: Tone]>;

export interface SeverityBadgeProps {
  severity: keyof typeof severities;
  /** The CVSS score, from 0 to 10. */
  score?: number;
}

export function SeverityBadge({ severity, score }: SeverityBadgeProps) {
  const { t, i18n } = useLingui();
  const [label, tone] = severities[severity];
  return (
    <Badge tone={tone}>
      {t(label)} {score?.toLocaleString(i18n.locale, { minimumFractionDigits: 1 })}
    </Badge>
  );
}
