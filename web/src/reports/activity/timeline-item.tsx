import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import type { UserKind } from '@parley/schema';
import { Badge, Markdown, Text, TimelineComment, TimelineEvent } from '@parley/ui-kit';
import type { ReactElement } from 'react';
import { verdicts } from '../verdicts';
import {
  TimelineItem_EntryFragmentDoc,
  type TimelineItem_EntryFragment,
} from './timeline-item.gen';

const sides: Record<UserKind, MessageDescriptor> = {
  RESEARCHER: msg`Researcher`,
  CUSTOMER: msg`Team`,
  ADMIN: msg`Platform admin`,
};

export function TimelineItem({
  entry,
}: {
  entry: FragmentType<TimelineItem_EntryFragment>;
}): ReactElement {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: TimelineItem_EntryFragmentDoc, from: entry });
  const { acceptance, createdAt: at } = data;

  const name = data.actor?.username ?? t`Someone`;
  const actor = <Text weight="strong">{name}</Text>;
  const verdict = acceptance && acceptance !== 'NOT_REVIEWED' && (
    <Badge>{t(verdicts[acceptance].label)}</Badge>
  );

  switch (data.type) {
    case 'COMMENTED':
      return (
        <TimelineComment
          author={name}
          avatarUrl={data.actor?.avatarUrl}
          badge={data.actor && <Badge>{t(sides[data.actor.kind])}</Badge>}
          at={at}
        >
          <Markdown>{data.comment?.body ?? ''}</Markdown>
        </TimelineComment>
      );
    case 'SUBMITTED':
      return (
        <TimelineEvent icon="send" at={at}>
          <Trans>{actor} submitted the report</Trans>
        </TimelineEvent>
      );
    case 'ACCEPTED':
      return (
        <TimelineEvent icon="check" tone="success" at={at}>
          <Trans>{actor} accepted the report</Trans> {verdict}
        </TimelineEvent>
      );
    case 'REJECTED':
      return (
        <TimelineEvent icon="reject" tone="danger" at={at}>
          <Trans>{actor} rejected the report</Trans> {verdict}
        </TimelineEvent>
      );
    case 'REWARDED':
      return (
        <TimelineEvent icon="money" tone="success" at={at} note={data.reason}>
          <Trans>{actor} paid a reward</Trans>
        </TimelineEvent>
      );
  }
}
