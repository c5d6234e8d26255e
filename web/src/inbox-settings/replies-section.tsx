import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, PlainText, Section, Stack, Table, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { EmptyCard } from '../lists/empty-card';
import { refreshSettings } from './refresh-settings';
import { SavedReplyDeleteDocument } from './replies-section.gen';
import { ReplyDialog, type Reply } from './reply-dialog';
import { RowActions } from './row-actions';

interface Props {
  organizationId: string;
  replies: Reply[];
  canManage: boolean;
}

export function RepliesSection({ organizationId, replies, canManage }: Props) {
  const { t } = useLingui();
  const [edited, setEdited] = useState<{ reply?: Reply }>();
  const [deleted, setDeleted] = useState<Reply>();

  return (
    <Section
      title={t`Saved replies`}
      action={
        canManage && <Button icon="add" onPress={() => setEdited({})}>{t`New saved reply`}</Button>
      }
    >
      {replies.length === 0 ? (
        <EmptyCard icon="comment" title={t`No saved replies yet`}>
          {t`Save what the team often writes, then add it to a comment, a question or a verdict.`}
        </EmptyCard>
      ) : (
        <Table
          label={t`Saved replies`}
          rows={replies}
          hiddenColumns={canManage ? [] : ['actions']}
          columns={[
            {
              header: t`Saved reply`,
              cell: ({ name, body }) => (
                <Stack gap={1}>
                  <Text weight="medium">{name}</Text>
                  <PlainText>{body}</PlainText>
                </Stack>
              ),
            },
            {
              id: 'actions',
              header: t`Actions`,
              align: 'end',
              cell: (reply) => (
                <RowActions
                  name={reply.name}
                  onEdit={() => setEdited({ reply })}
                  onDelete={() => setDeleted(reply)}
                />
              ),
            },
          ]}
        />
      )}
      {edited && (
        <ReplyDialog
          {...edited}
          organizationId={organizationId}
          onClose={() => setEdited(undefined)}
        />
      )}
      {deleted && <DeleteDialog {...deleted} onClose={() => setDeleted(undefined)} />}
    </Section>
  );
}

function DeleteDialog({ id, name, onClose }: Reply & { onClose: () => void }) {
  const { t } = useLingui();
  const [remove] = useMutation(SavedReplyDeleteDocument, refreshSettings);
  return (
    <ActionDialog
      title={t`Delete “${name}”?`}
      confirmLabel={t`Delete the saved reply`}
      tone="danger"
      onConfirm={() => remove({ variables: { id } })}
      onClose={onClose}
    >
      {t`It is deleted for the whole organization. What was already sent with it stays.`}
    </ActionDialog>
  );
}
