import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { Text } from '@parley/ui-kit';
import { ActionDialog } from '../forms/action-dialog';
import { DataArchiveDeleteDocument, DataArchiveRequestDocument } from './archive-dialogs.gen';
import { ArchivePageDocument } from './archive-page.gen';

const { archiveDays } = limits;
const refreshPage = { refetchQueries: [ArchivePageDocument], awaitRefetchQueries: true };

interface RequestProps {
  organizationId: string | undefined;
  replacesOne: boolean;
  onClose: () => void;
}

export function RequestArchiveDialog({ organizationId, replacesOne, onClose }: RequestProps) {
  const { t } = useLingui();
  const [request] = useMutation(DataArchiveRequestDocument, refreshPage);
  return (
    <ActionDialog
      title={t`Make an archive?`}
      confirmLabel={t`Make the archive`}
      onConfirm={() => request({ variables: { organizationId } })}
      onClose={onClose}
    >
      <Text as="p">
        <Trans>
          It is not encrypted, and can hold personal data and unfixed vulnerabilities, so keep it
          somewhere safe. Parley deletes its copy after {archiveDays} days.
        </Trans>{' '}
        {replacesOne && <Trans>The present archive is deleted now.</Trans>}
      </Text>
    </ActionDialog>
  );
}

interface DeleteProps {
  id: string;
  isUnderWay: boolean;
  onClose: () => void;
}

export function DeleteArchiveDialog({ id, isUnderWay, onClose }: DeleteProps) {
  const { t } = useLingui();
  const [remove] = useMutation(DataArchiveDeleteDocument, refreshPage);
  return (
    <ActionDialog
      title={isUnderWay ? t`Stop making this archive?` : t`Delete this archive?`}
      confirmLabel={isUnderWay ? t`Stop and delete it` : t`Delete the archive`}
      tone="danger"
      onConfirm={() => remove({ variables: { id } })}
      onClose={onClose}
    >
      <Text as="p">
        <Trans>Only the archive is deleted. The data itself stays in Parley.</Trans>
      </Text>
    </ActionDialog>
  );
}
