import { useLingui } from '@lingui/react/macro';
import type { GroupAccessMode } from '@parley/schema';
import { Badge } from '@parley/ui-kit';
import { accessModes } from './group-names';

export function AccessBadge({ mode }: { mode: GroupAccessMode }) {
  const { t } = useLingui();
  return <Badge tone={mode === 'OPEN' ? 'info' : 'neutral'}>{t(accessModes[mode].label)}</Badge>;
}
