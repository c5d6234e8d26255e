import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Card, CopyField, Inline, RelativeTime, Stack, Text } from '@parley/ui-kit';
import { toastFailure } from '../errors/toast-failure';
import { DownloadDialog } from './download-dialog';
import { VpnServerConfigurationCreateDocument } from './server-file-card.gen';
import { VpnConsoleServerDocument } from './vpn-console-page.gen';

export function ServerFileCard({ certificateExpiresAt }: { certificateExpiresAt: string | null }) {
  const { t } = useLingui();
  const [create, { data, loading, reset }] = useMutation(VpnServerConfigurationCreateDocument, {
    fetchPolicy: 'no-cache',
    refetchQueries: [VpnConsoleServerDocument],
  });

  return (
    <Card title={t`Server configuration`}>
      <Stack>
        <CopyField
          label={t`Revocation list`}
          description={t`Have the server fetch it every minute to crl.pem, beside its configuration.`}
          value={`${location.origin}/vpn/crl.pem`}
        />
        <Text as="p" tone="neutral">
          {certificateExpiresAt ? (
            <Trans>
              Expiry of the latest server certificate: <RelativeTime value={certificateExpiresAt} />
              . Install a new file before then.
            </Trans>
          ) : (
            <Trans>The file is ready for OpenVPN, with a certificate that lasts three years.</Trans>
          )}
        </Text>
        <Inline justify="end">
          <Button
            icon="download"
            isPending={loading}
            onPress={() => void create().catch(toastFailure)}
          >
            <Trans>Create the server’s file</Trans>
          </Button>
        </Inline>
      </Stack>
      {data && (
        <DownloadDialog
          title={t`Download the server’s configuration`}
          file={data.vpnServerConfigurationCreate}
          onDone={reset}
        >
          <Trans>Put it on the VPN server, where only root can read it.</Trans>
        </DownloadDialog>
      )}
    </Card>
  );
}
