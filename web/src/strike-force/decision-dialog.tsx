import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { toast } from '@parley/ui-kit';
import type { StrikeForceAction } from '../api/schema.gen';
import { ActionDialog } from '../forms/action-dialog';
import { ReasonDialog } from '../researchers/reason-dialog';
import {
  StrikeForceRefuseDocument,
  StrikeForceRemoveDocument,
  StrikeForceShortlistDocument,
  StrikeForceValidateDocument,
} from './decision-dialog.gen';
import { StrikeForceRequestsPageDocument } from './requests-page.gen';

export type Decision = Exclude<StrikeForceAction, 'REQUEST'>;

interface Props {
  decision: Decision;
  id: string;
  username: string;
  onClose: () => void;
}

const refreshQueue = { refetchQueries: [StrikeForceRequestsPageDocument] };

export function DecisionDialog({ decision, id, username, onClose }: Props) {
  const { t } = useLingui();
  const [shortlist] = useMutation(StrikeForceShortlistDocument, refreshQueue);
  const [validate] = useMutation(StrikeForceValidateDocument, refreshQueue);
  const [refuse] = useMutation(StrikeForceRefuseDocument, refreshQueue);
  const [remove] = useMutation(StrikeForceRemoveDocument, refreshQueue);

  const consequence = t`They are told by e-mail, can read your reason, and can ask again in one month.`;

  switch (decision) {
    case 'SHORTLIST':
      return (
        <ActionDialog
          title={t`Shortlist ${username}?`}
          confirmLabel={t`Shortlist`}
          onConfirm={async () => {
            await shortlist({ variables: { id } });
            toast('success', t`${username} is shortlisted.`);
          }}
          onClose={onClose}
        >
          {t`They are told by e-mail that your team will contact them for a capture-the-flag test.`}
        </ActionDialog>
      );
    case 'VALIDATE':
      return (
        <ActionDialog
          title={t`Admit ${username} to the Strike Force?`}
          confirmLabel={t`Admit`}
          onConfirm={async () => {
            await validate({ variables: { id } });
            toast('success', t`${username} is in the Strike Force.`);
          }}
          onClose={onClose}
        >
          {t`They are told by e-mail. They appear in the directory, and can browse it.`}
        </ActionDialog>
      );
    case 'REFUSE':
      return (
        <ReasonDialog
          title={t`Refuse the request of ${username}?`}
          consequence={consequence}
          confirmation={{ label: t`Refuse`, variant: 'danger', done: t`The request is refused.` }}
          onConfirm={(reason) => refuse({ variables: { id, reason } })}
          onClose={onClose}
        />
      );
    case 'REMOVE':
      return (
        <ReasonDialog
          title={t`Remove ${username} from the Strike Force?`}
          consequence={consequence}
          confirmation={{
            label: t`Remove the member`,
            variant: 'danger',
            done: t`${username} is no longer in the Strike Force.`,
          }}
          onConfirm={(reason) => remove({ variables: { id, reason } })}
          onClose={onClose}
        />
      );
  }
}
