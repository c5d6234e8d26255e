import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Text, toast } from '@parley/ui-kit';
import { ActionDialog } from '../forms/action-dialog';
import { VpnConfigurationRevokeDocument } from './revoke-configuration-dialog.gen';

interface Props {
  id: string;
  label: string;
  onRevoked?: () => unknown;
  onClose: () => void;
}

export function RevokeConfigurationDialog({ id, label, onRevoked, onClose }: Props) {
  const { t } = useLingui();
  const [revoke] = useMutation(VpnConfigurationRevokeDocument);

  async function confirm() {
    await revoke({ variables: { id } });
    toast('success', t`Configuration revoked.`);
    onRevoked?.();
  }

  return (
    <ActionDialog
      title={t`Revoke this configuration?`}
      confirmLabel={t`Revoke the configuration`}
      tone="danger"
      onConfirm={confirm}
      onClose={onClose}
    >
      <Text as="p">
        <Trans>“{label}” will no longer connect to the VPN. This cannot be undone.</Trans>
      </Text>
    </ActionDialog>
  );
}
