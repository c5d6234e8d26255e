import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Card, Code, Description, DescriptionList, Link, Money, Text } from '@parley/ui-kit';
import { paths } from '../../paths';
import { verdicts } from '../verdicts';
import { isRejection } from './progress';
import { ReportFacts_ReportFragmentDoc, type ReportFacts_ReportFragment } from './report-facts.gen';

export function ReportFacts({ report }: { report: FragmentType<ReportFacts_ReportFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: ReportFacts_ReportFragmentDoc, from: report });
  const { program, acceptance, reward, estimatedReward, scopeUrl, cvss } = data;

  return (
    <Card title={t`Details`}>
      <DescriptionList>
        {program && (
          <Description term={t`Program`}>
            <Link href={paths.program(program.id)}>{program.name}</Link>
          </Description>
        )}
        {program?.organization && (
          <Description term={t`Organization`}>{program.organization.name}</Description>
        )}
        {acceptance !== 'NOT_REVIEWED' && (
          <Description term={t`Verdict`}>{t(verdicts[acceptance].label)}</Description>
        )}
        {reward && (
          <Description term={t`Reward paid`}>
            <Text weight="strong">
              <Money value={reward.amount} />
            </Text>
          </Description>
        )}
        {reward?.cost && (
          <Description term={t`With fee and VAT`}>
            <Money value={reward.cost.total} />
          </Description>
        )}
        {!reward && !isRejection(acceptance) && estimatedReward && (
          <Description term={t`Reward by the table`}>
            <Money value={estimatedReward} />
          </Description>
        )}
        {scopeUrl && (
          <Description term={t`Scope URL`} variant="stacked">
            <Code>{scopeUrl}</Code>
          </Description>
        )}
        {cvss && (
          <Description term={t`CVSS vector`} variant="stacked">
            <Code>{cvss.vector}</Code>
          </Description>
        )}
      </DescriptionList>
    </Card>
  );
}
