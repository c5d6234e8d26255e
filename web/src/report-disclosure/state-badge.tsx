import { useLingui } from '@lingui/react/macro';
import { Badge } from '@parley/ui-kit';
import type { DisclosureState } from '../api/schema.gen';
import { stateLooks } from './states';

export function StateBadge({ state }: { state: DisclosureState }) {
  const { t } = useLingui();
  const { label, tone } = stateLooks[state];
  return (
    <Badge variant="dot" tone={tone}>
      {t(label)}
    </Badge>
  );
}
