import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { ActionDialog } from '../forms/action-dialog';
import { paths } from '../paths';
import { CollaborationDeclineDocument } from './collaboration-invitations.gen';
import { CollaboratorRemoveDocument } from './collaborators-card.gen';

interface Props {
  id: string;
  name: string;
  /** The viewer is that collaborator. */
  isLeaving: boolean;
  onClose: () => void;
}

export function RemovalDialog({ id, name, isLeaving, onClose }: Props) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [remove] = useMutation(CollaboratorRemoveDocument, { variables: { id } });
  const [leave] = useMutation(CollaborationDeclineDocument, { variables: { id } });

  async function confirm() {
    if (!isLeaving) return remove();
    await leave();
    return navigate({ href: paths.reports });
  }

  return (
    <ActionDialog
      title={isLeaving ? t`Leave this report?` : t`Remove ${name} from this report?`}
      confirmLabel={isLeaving ? t`Leave the report` : t`Remove`}
      tone="danger"
      onConfirm={confirm}
      onClose={onClose}
    >
      {t`Access to the report ends at once, and the share goes back to its author.`}
    </ActionDialog>
  );
}
