import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { ActionDialog } from '../../forms/action-dialog';
import { paths } from '../../paths';
import { ReportDeleteDocument } from './delete-draft-dialog.gen';
import type { ReportDialogProps } from './step-dialog';

export function DeleteDraftDialog({ id, onClose }: ReportDialogProps) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [remove] = useMutation(ReportDeleteDocument, {
    update: (cache) => cache.evict({ fieldName: 'reports' }),
  });

  async function confirm() {
    await remove({ variables: { id } });
    toast('success', t`Draft deleted.`);
    await navigate({ href: paths.reports, replace: true, ignoreBlocker: true });
  }

  return (
    <ActionDialog
      title={t`Delete this draft?`}
      confirmLabel={t`Delete the draft`}
      tone="danger"
      onConfirm={confirm}
      onClose={onClose}
    >
      {t`Its text, files and videos are deleted for good.`}
    </ActionDialog>
  );
}
