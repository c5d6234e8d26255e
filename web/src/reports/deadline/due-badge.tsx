import { Trans } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { Badge, RelativeTime } from '@parley/ui-kit';
import { useState } from 'react';

const soon = limits.dueSoonDays * 24 * 60 * 60 * 1000;

/** When a running clock reaches its target, or did. */
export function DueBadge({ dueAt, isLate }: { dueAt: string; isLate: boolean }) {
  const [now] = useState(Date.now);
  const when = <RelativeTime value={dueAt} />;
  if (isLate) {
    return (
      <Badge tone="danger">
        <Trans>Overdue · {when}</Trans>
      </Badge>
    );
  }
  return (
    <Badge tone={Date.parse(dueAt) - now <= soon ? 'caution' : 'neutral'}>
      <Trans>Due {when}</Trans>
    </Badge>
  );
}
