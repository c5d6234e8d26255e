import { useLingui } from '@lingui/react/macro';
import { Badge } from '@parley/ui-kit';
import type { AccountStatus } from '../api/schema.gen';
import { statusLooks } from './account-labels';

export function AccountStatusBadge({ status }: { status: AccountStatus | null }) {
  const { t } = useLingui();
  if (!status) return null;
  const { label, tone } = statusLooks[status];
  return (
    <Badge variant="dot" tone={tone}>
      {t(label)}
    </Badge>
  );
}
