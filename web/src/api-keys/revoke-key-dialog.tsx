import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Text, toast } from '@parley/ui-kit';
import { ActionDialog } from '../forms/action-dialog';
import { ApiKeysPageDocument } from './api-keys-page.gen';
import { ApiKeyRevokeDocument } from './revoke-key-dialog.gen';

interface Props {
  id: string;
  name: string;
  onClose: () => void;
}

export function RevokeKeyDialog({ id, name, onClose }: Props) {
  const { t } = useLingui();
  const [revoke] = useMutation(ApiKeyRevokeDocument, { refetchQueries: [ApiKeysPageDocument] });

  async function confirm() {
    await revoke({ variables: { id } });
    toast('success', t`Key revoked.`);
  }

  return (
    <ActionDialog
      title={t`Revoke this key?`}
      confirmLabel={t`Revoke the key`}
      tone="danger"
      onConfirm={confirm}
      onClose={onClose}
    >
      <Text as="p">
        <Trans>Whatever uses “{name}” stops working at once. This cannot be undone.</Trans>
      </Text>
    </ActionDialog>
  );
}
