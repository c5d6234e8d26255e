import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { UserKind } from '@parley/schema';
import { Badge, Button, IconButton, Markdown, Stack, TimelineComment } from '@parley/ui-kit';
import { useState } from 'react';
import { Files } from '../../report-files/files';
import { CommentForm } from './comment-form';
import { CommentHistory } from './comment-history';
import {
  CommentItem_CommentFragmentDoc,
  CommentUpdateDocument,
  type CommentItem_CommentFragment,
} from './comment-item.gen';

const sides: Record<UserKind, MessageDescriptor> = {
  RESEARCHER: msg`Researcher`,
  CUSTOMER: msg`Team`,
  ADMIN: msg`Platform admin`,
};

interface Props {
  reportId: string;
  comment: FragmentType<CommentItem_CommentFragment>;
}

export function CommentItem({ reportId, comment }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: CommentItem_CommentFragmentDoc, from: comment });
  const { id, body, author, attachments, isInternal } = data;
  const [update] = useMutation(CommentUpdateDocument);
  const [isEditing, setEditing] = useState(false);
  const [showsHistory, setShowsHistory] = useState(false);
  const close = () => setEditing(false);

  const badge = isInternal ? (
    <Badge tone="caution">{t`Internal note`}</Badge>
  ) : (
    author && <Badge>{t(sides[author.kind])}</Badge>
  );
  const action = (
    <>
      {data.editedAt && (
        <Button variant="quiet" onPress={() => setShowsHistory(true)}>{t`Edited`}</Button>
      )}
      {data.viewerCanEdit && (
        <IconButton icon="edit" label={t`Edit`} onPress={() => setEditing(true)} />
      )}
    </>
  );

  return (
    <TimelineComment
      author={author?.username ?? t`Someone`}
      avatarUrl={author?.avatarUrl}
      at={data.createdAt}
      isRestricted={isInternal}
      {...{ badge, action }}
    >
      {isEditing ? (
        <CommentForm
          reportId={reportId}
          existing={data}
          isNote={isInternal}
          label={t`New text`}
          description={t`Readers can still see what it said before.`}
          action={t`Save`}
          onSend={(input) => update({ variables: { id, ...input } }).then(close)}
          onCancel={close}
        />
      ) : (
        <Stack gap={2}>
          <Markdown images={attachments.map(({ url }) => url)}>{body}</Markdown>
          <Files label={t`Attachments`} stored={attachments} />
        </Stack>
      )}
      {showsHistory && <CommentHistory id={id} onClose={() => setShowsHistory(false)} />}
    </TimelineComment>
  );
}
