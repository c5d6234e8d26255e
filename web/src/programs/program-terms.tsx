import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Card,
  Code,
  Description,
  DescriptionList,
  Money,
  SeverityBadge,
  Stack,
  Text,
} from '@parley/ui-kit';
import {
  ProgramTerms_ProgramFragmentDoc,
  type ProgramTerms_ProgramFragment,
} from './program-terms.gen';

/** The scope and the reward table, which a researcher needs both before and while writing. */
export function ProgramTerms({ program }: { program: FragmentType<ProgramTerms_ProgramFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: ProgramTerms_ProgramFragmentDoc,
    from: program,
  });
  const { targets, outOfScopeTargets, rewards } = data;

  return (
    <>
      <Card title={t`Scope`}>
        {targets ? (
          <DescriptionList>
            <Targets term={t`In scope`} targets={targets} />
            <Targets term={t`Out of scope`} targets={outOfScopeTargets ?? []} />
          </DescriptionList>
        ) : (
          <Text tone="neutral">
            <Trans>Targets are shown to the researchers admitted to this program.</Trans>
          </Text>
        )}
      </Card>
      {rewards && (
        <Card title={t`Reward table`}>
          <DescriptionList>
            <Description term={<SeverityBadge severity="CRITICAL" />}>
              <Money value={rewards.critical} />
            </Description>
            <Description term={<SeverityBadge severity="HIGH" />}>
              <Money value={rewards.high} />
            </Description>
            <Description term={<SeverityBadge severity="MEDIUM" />}>
              <Money value={rewards.medium} />
            </Description>
            <Description term={<SeverityBadge severity="LOW" />}>
              <Money value={rewards.low} />
            </Description>
          </DescriptionList>
        </Card>
      )}
    </>
  );
}

function Targets({ term, targets }: { term: string; targets: string[] }) {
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
