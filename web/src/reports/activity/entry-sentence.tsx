import { Trans, useLingui } from '@lingui/react/macro';
import { Badge, Money, SeverityBadge, Text } from '@parley/ui-kit';
import type { ReactElement } from 'react';
import { subjectNames } from '../../mediations/subject-names';
import { verdicts } from '../verdicts';
import type { EventType } from './entry-looks';
import type { TimelineItem_EntryFragment } from './timeline-item.gen';

export function EntrySentence({
  type,
  entry,
}: {
  type: EventType;
  entry: TimelineItem_EntryFragment;
}): ReactElement {
  const { t } = useLingui();
  const { acceptance, alias, mediation } = entry;
  const actor = <Text weight="strong">{entry.actor?.username ?? t`Someone`}</Text>;
  const user = <Text weight="strong">{entry.user?.username ?? t`Someone`}</Text>;
  const amount = entry.amount && <Money value={entry.amount} />;
  const before = entry.previousCvss && <SeverityBadge {...entry.previousCvss} />;
  const after = entry.cvss && <SeverityBadge {...entry.cvss} />;
  const subject = mediation && <Badge>{t(subjectNames[mediation.subject])}</Badge>;
  const verdict = acceptance && acceptance !== 'NOT_REVIEWED' && (
    <Badge>{t(verdicts[acceptance].label)}</Badge>
  );

  switch (type) {
    case 'SUBMITTED':
      return <Trans>{actor} submitted the report</Trans>;
    case 'REVIEW_STARTED':
      return <Trans>{actor} started the review</Trans>;
    case 'INFORMATION_REQUESTED':
      return <Trans>{actor} asked for information</Trans>;
    case 'INFORMATION_REQUEST_CANCELLED':
      return <Trans>{actor} cancelled the question</Trans>;
    case 'LEFT_UNANSWERED':
      return <Trans>Parley closed the report for want of an answer</Trans>;
    case 'WITHDRAWN':
      return <Trans>{actor} withdrew the report</Trans>;
    case 'ACCEPTED':
      return (
        <Trans>
          {actor} accepted the report {verdict}
        </Trans>
      );
    case 'REJECTED':
      return (
        <Trans>
          {actor} rejected the report {verdict}
        </Trans>
      );
    case 'REOPENED':
      return <Trans>{actor} reopened the report</Trans>;
    case 'RESET':
      return <Trans>{actor} sent the report back to review</Trans>;
    case 'REWARDED':
      return (
        <Trans>
          {actor} paid a reward of {amount}
        </Trans>
      );
    case 'BONUS_PAID':
      return (
        <Trans>
          {actor} paid a bonus of {amount}
        </Trans>
      );
    case 'REWARD_REVERSED':
      return <Trans>An admin reversed a payment of {amount}</Trans>;
    case 'REWARD_SKIPPED':
      return <Trans>{actor} skipped the reward</Trans>;
    case 'REWARD_DEFERRED':
      return (
        <Trans>
          {actor} granted a reward of {amount}, to be paid as soon as it can be
        </Trans>
      );
    case 'REWARD_CANCELLED':
      return <Trans>{actor} cancelled the deferred reward</Trans>;
    case 'CVSS_CHANGED':
      return before ? (
        <Trans>
          {actor} changed the severity from {before} to {after}
        </Trans>
      ) : (
        <Trans>
          {actor} set the severity to {after}
        </Trans>
      );
    case 'FIX_ANNOUNCED':
      return <Trans>{actor} said that a fix is ready</Trans>;
    case 'DOUBLE_CHECK_REQUESTED':
      return <Trans>{actor} asked for a double-check</Trans>;
    case 'DOUBLE_CHECK_CONFIRMED':
      return <Trans>{actor} confirmed the fix</Trans>;
    case 'DOUBLE_CHECK_REFUTED':
      return <Trans>{actor} found that it is not fixed</Trans>;
    case 'DOUBLE_CHECK_CANCELLED':
      return <Trans>{actor} cancelled the double-check</Trans>;
    case 'FIXED':
      return <Trans>{actor} marked the report as fixed</Trans>;
    case 'CLOSED':
      return <Trans>The report was closed</Trans>;
    case 'MEDIATION_REQUESTED':
      return (
        <Trans>
          {actor} asked for mediation {subject}
        </Trans>
      );
    case 'MEDIATION_RESOLVED':
      return (
        <Trans>
          {actor} gave the outcome of the mediation {subject}
        </Trans>
      );
    case 'DISCLOSURE_PROPOSED':
      return <Trans>{actor} proposed a disclosure</Trans>;
    case 'DISCLOSURE_AGREED':
      return <Trans>{actor} agreed to the disclosure</Trans>;
    case 'DISCLOSURE_DECLINED':
      return <Trans>{actor} declined the disclosure</Trans>;
    case 'DISCLOSURE_WITHDRAWN':
      return <Trans>{actor} called off a version of the disclosure</Trans>;
    case 'DISCLOSURE_PUBLISHED':
      return <Trans>The disclosure was published</Trans>;
    case 'DISCLOSURE_TAKEN_DOWN':
      return <Trans>{actor} took the disclosure down</Trans>;
    case 'RENAMED':
      return alias ? (
        <Trans>
          {actor} renamed the report “{alias}”
        </Trans>
      ) : (
        <Trans>{actor} removed the alias</Trans>
      );
    case 'ASSIGNED':
      return (
        <Trans>
          {actor} assigned the report to {user}
        </Trans>
      );
    case 'UNASSIGNED':
      return <Trans>{actor} left the report unassigned</Trans>;
    case 'BLOCKED':
      return <Trans>{actor} blocked the report</Trans>;
    case 'UNBLOCKED':
      return <Trans>{actor} unblocked the report</Trans>;
    case 'ORGANIZATION_RATED':
      return <Trans>{actor} rated the organization</Trans>;
    case 'RESEARCHER_RATED':
      return <Trans>{actor} rated the researcher</Trans>;
    case 'COLLABORATOR_JOINED':
      return <Trans>{user} joined as a collaborator</Trans>;
    case 'COLLABORATOR_LEFT':
      return <Trans>{user} is no longer a collaborator</Trans>;
    case 'VIDEO_ADDED':
      return <Trans>{actor} added a video</Trans>;
    case 'VIDEO_DELETED':
      return <Trans>{actor} deleted a video</Trans>;
  }
}
