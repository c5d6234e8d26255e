import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Card, EmptyState, formatMoney, Grid, Inline, LinkCard, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import { ProgramBadges } from './program-badges';
import {
  ProgramCards_ProgramFragmentDoc,
  type ProgramCards_ProgramFragment,
} from './program-cards.gen';

export function ProgramCards({
  programs,
}: {
  programs: FragmentType<ProgramCards_ProgramFragment>[];
}) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: ProgramCards_ProgramFragmentDoc,
    from: programs,
  });

  if (data.length === 0) {
    return (
      <Card>
        <EmptyState icon="program" title={t`No programs yet`}>
          <Trans>The programs that you run or may take part in appear here.</Trans>
        </EmptyState>
      </Card>
    );
  }

  return (
    <Grid>
      {data.map((program) => (
        <LinkCard
          key={program.id}
          href={paths.program(program.id)}
          title={program.name}
          subtitle={program.organization?.name}
        >
          <Inline>
            <ProgramBadges type={program.type} state={program.state} />
          </Inline>
          <Text size="sm" tone="neutral">
            <RewardRange rewards={program.rewards} />
          </Text>
        </LinkCard>
      ))}
    </Grid>
  );
}

function RewardRange({ rewards }: Pick<ProgramCards_ProgramFragment, 'rewards'>) {
  const { t, i18n } = useLingui();
  if (!rewards) return t`No reward table`;
  const lowest = formatMoney(rewards.low, i18n.locale);
  const highest = formatMoney(rewards.critical, i18n.locale);
  return t`Rewards from ${lowest} to ${highest}`;
}
