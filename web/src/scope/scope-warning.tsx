import { Trans } from '@lingui/react/macro';
import type { Scope } from '@parley/schema';
import { Banner, Text } from '@parley/ui-kit';
import { ScopeExplanation } from './scope-explanation';
import { useScopeCheck } from './use-scope-check';

/** It only advises: the program's team decides what is in scope. */
export function ScopeWarning({ target, ...scope }: Scope & { target: string }) {
  const check = useScopeCheck(target, scope);
  if (!check || check.verdict === 'IN_SCOPE') return null;
  if (check.verdict === 'NOT_LISTED' && scope.inScope.length === 0) return null;

  return (
    <Banner tone="warning">
      <Text as="p" weight="strong">
        {check.verdict === 'EXCLUDED' ? (
          <Trans>This target is out of scope</Trans>
        ) : (
          <Trans>This target is not listed in the scope</Trans>
        )}
      </Text>
      <ScopeExplanation check={check} />{' '}
      <Trans>You can still submit the report, but the team may reject it.</Trans>
    </Banner>
  );
}
