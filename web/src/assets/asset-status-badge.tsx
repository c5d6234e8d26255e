import { useLingui } from '@lingui/react/macro';
import type { AssetStatus } from '@parley/schema';
import { StatusBadge } from '@parley/ui-kit';
import { assetStatusNames } from './asset-names';

export function AssetStatusBadge({ status }: { status: AssetStatus }) {
  const { t } = useLingui();
  return (
    <StatusBadge tone={status === 'ACTIVE' ? 'success' : 'neutral'}>
      {t(assetStatusNames[status])}
    </StatusBadge>
  );
}
