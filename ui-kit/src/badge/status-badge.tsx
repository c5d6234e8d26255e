import type { Tone } from '../theme/tokens';
import { Badge } from './badge';

export interface StatusBadgeProps {
  tone: Tone;
  /** The status in words. Each feature names its own. */
  children: string;
}

export function StatusBadge({ tone, children }: StatusBadgeProps) {
  return (
    <Badge variant="dot" tone={tone}>
      {children}
    </Badge>
  );
}
