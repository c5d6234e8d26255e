import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { Scope } from '@parley/schema';
import { Banner, Stack, Text, TextField } from '@parley/ui-kit';
import { useState } from 'react';
import { ScopeExplanation } from './scope-explanation';
import { useScopeCheck } from './use-scope-check';

const verdicts = {
  IN_SCOPE: { tone: 'success', label: msg`In scope` },
  EXCLUDED: { tone: 'danger', label: msg`Out of scope` },
  NOT_LISTED: { tone: 'warning', label: msg`Not listed` },
} as const;

export function ScopeChecker(scope: Scope) {
  const { t } = useLingui();
  const [target, setTarget] = useState('');
  const check = useScopeCheck(target, scope);

  return (
    <Stack gap={2}>
      <TextField
        label={t`Check a target`}
        placeholder={t`URL, host, IP address or app`}
        value={target}
        onChange={setTarget}
        autoComplete="off"
        isCode
      />
      {check && (
        <Banner tone={verdicts[check.verdict].tone}>
          <Text as="p" weight="strong">
            {t(verdicts[check.verdict].label)}
          </Text>
          <ScopeExplanation check={check} />
        </Banner>
      )}
    </Stack>
  );
}
