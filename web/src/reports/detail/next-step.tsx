import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Button,
  ButtonLink,
  Card,
  HiddenOnPhone,
  ProgressSteps,
  Stack,
  Text,
} from '@parley/ui-kit';
import { useState } from 'react';
import { paths } from '../../paths';
import { AcceptDialog, RejectDialog } from '../review/verdict-dialogs';
import { RewardDialog } from '../reward/reward-dialog';
import { NextStep_ReportFragmentDoc, type NextStep_ReportFragment } from './next-step.gen';
import { currentStage, isRejection, stages, stateOf, type Stage } from './progress';

const stageLabels: Record<Stage, MessageDescriptor> = {
  review: msg`Review`,
  reward: msg`Reward`,
  fix: msg`Fix`,
  closed: msg`Closed`,
};

/** Where the report stands, and what the server lets the viewer do about it. */
export function NextStep({ report }: { report: FragmentType<NextStep_ReportFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: NextStep_ReportFragmentDoc,
    fragmentName: 'NextStep_report',
    from: report,
  });
  const [dialog, setDialog] = useState<'accept' | 'reject' | 'reward'>();
  const close = () => setDialog(undefined);
  const { id, viewerActions } = data;
  const hasDecision = viewerActions.includes('ACCEPT') || viewerActions.includes('REWARD');

  return (
    <Card title={t`Progress`}>
      <Stack>
        <ProgressSteps
          label={t`Progress`}
          steps={stages.map((stage) => ({
            label: t(stageLabels[stage]),
            state: stateOf(stage, data),
          }))}
        />
        <Text as="p" tone="neutral">
          {t(situationOf(data))}
        </Text>
      </Stack>
      {viewerActions.includes('EDIT') && (
        <ButtonLink variant="primary" icon="edit" href={paths.editReport(id)}>
          <Trans>Edit draft</Trans>
        </ButtonLink>
      )}
      <HiddenOnPhone
        instead={
          hasDecision && <Text size="sm">{t`Open it on a larger screen to act on it.`}</Text>
        }
      >
        {viewerActions.includes('ACCEPT') && (
          <Button variant="primary" icon="check" onPress={() => setDialog('accept')}>
            <Trans>Accept</Trans>
          </Button>
        )}
        {viewerActions.includes('REJECT') && (
          <Button icon="reject" onPress={() => setDialog('reject')}>
            <Trans>Reject</Trans>
          </Button>
        )}
        {viewerActions.includes('REWARD') && (
          <Button variant="primary" icon="money" onPress={() => setDialog('reward')}>
            <Trans>Pay the reward</Trans>
          </Button>
        )}
      </HiddenOnPhone>
      {dialog === 'accept' && <AcceptDialog id={id} onClose={close} />}
      {dialog === 'reject' && <RejectDialog id={id} onClose={close} />}
      {dialog === 'reward' && <RewardDialog report={data} onClose={close} />}
    </Card>
  );
}

function situationOf({
  status,
  acceptance,
  viewerActions,
  rewardInProgress,
}: NextStep_ReportFragment) {
  switch (currentStage(status)) {
    case 'draft':
      return msg`Only you can see this draft. Finish it, then submit it to the team.`;
    case 'review':
      return viewerActions.includes('ACCEPT')
        ? msg`This report is waiting for your verdict.`
        : msg`This report is waiting for a security analyst’s verdict.`;
    case 'reward':
      if (rewardInProgress) return msg`The reward is being paid.`;
      return viewerActions.includes('REWARD')
        ? msg`Accepted. The researcher is waiting for the reward.`
        : msg`Accepted. It is now for a manager to pay the reward.`;
    case 'fix':
      return msg`Accepted. The team is working on a fix.`;
    case 'closed':
      return isRejection(acceptance)
        ? msg`This report was rejected, and is closed.`
        : msg`This report was accepted, and is closed.`;
  }
}
