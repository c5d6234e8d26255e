import { useLingui } from '@lingui/react/macro';
import { EmptyState } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { useFlag } from '../session/use-flag';

export function ChecklistGate({ children }: { children: ReactNode }) {
  const { t } = useLingui();
  if (useFlag('isSecurityChecklistEnable') !== false) return children;
  return (
    <EmptyState isPage icon="flag" title={t`Security checklists are turned off`}>
      {t`An admin can turn them on, under “Feature flags”.`}
    </EmptyState>
  );
}
