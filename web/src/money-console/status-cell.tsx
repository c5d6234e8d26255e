import { useLingui } from '@lingui/react/macro';
import { Badge } from '@parley/ui-kit';
import type { StatusLooks } from './status-filter';

export function StatusCell({ label, tone }: StatusLooks<string>[string]) {
  const { t } = useLingui();
  return (
    <Badge variant="dot" tone={tone}>
      {t(label)}
    </Badge>
  );
}
