import { Trans, useLingui } from '@lingui/react/macro';
import { Card, Code, Description, DescriptionList, Stack, Text } from '@parley/ui-kit';
import { ScopeChecker } from '../scope/scope-checker';
import { ScopeDownload } from '../scope/scope-download';
import type { Content } from './content';
import { scopeOf } from './scope-of';

export function ScopeCard({
  content,
}: {
  content: Pick<Content, 'name' | 'targets' | 'outOfScopeTargets'>;
}) {
  const { t } = useLingui();
  const scope = scopeOf(content);

  if (!content.targets) {
    return (
      <Card title={t`Scope`}>
        <Text tone="neutral">
          <Trans>Targets are shown to the researchers admitted to this program.</Trans>
        </Text>
      </Card>
    );
  }
  return (
    <Card title={t`Scope`} action={<ScopeDownload programName={content.name} {...scope} />}>
      <Stack>
        <DescriptionList>
          <Targets term={t`In scope`} targets={scope.inScope} />
          <Targets term={t`Out of scope`} targets={scope.outOfScope} />
        </DescriptionList>
        <ScopeChecker {...scope} />
      </Stack>
    </Card>
  );
}

function Targets({ term, targets }: { term: string; targets: readonly string[] }) {
  if (targets.length === 0) return null;
  return (
    <Description term={term} variant="stacked">
      <Stack gap={1}>
        {targets.map((target) => (
          <Code key={target}>{target}</Code>
        ))}
      </Stack>
    </Description>
  );
}
