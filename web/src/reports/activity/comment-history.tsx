import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Dialog, Diff, ExactTime, Section } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { CommentHistoryDocument } from './comment-history.gen';

/** What each edit changed, the latest first. */
export function CommentHistory({ id, onClose }: { id: string; onClose: () => void }) {
  const { t } = useLingui();
  const result = useQuery(CommentHistoryDocument, { variables: { id } });

  return (
    <Dialog title={t`Edit history`} size="wide" onClose={onClose}>
      <Loaded result={result} value={result.data?.comment} skeleton="lines">
        {({ body, editedAt, revisions }) =>
          revisions
            .map((before, index) => {
              const after = revisions[index + 1] ?? {
                body,
                createdAt: editedAt ?? before.createdAt,
              };
              const number = index + 1;
              return (
                <Section
                  key={index}
                  title={t`Edit ${number}`}
                  action={<ExactTime value={after.createdAt} />}
                >
                  <Diff label={t`Comment`} before={before.body} after={after.body} />
                </Section>
              );
            })
            .reverse()
        }
      </Loaded>
    </Dialog>
  );
}
