import { Trans, useLingui } from '@lingui/react/macro';
import { CopyField, Dialog, QrCode, Text } from '@parley/ui-kit';
import { CodeForm, type SetupProps } from './code-form';

interface Props extends SetupProps {
  secret: string;
  uri: string;
}

export function AppSetupDialog({ secret, uri, ...setup }: Props) {
  const { t } = useLingui();
  return (
    <Dialog title={t`Set up an authenticator app`} onClose={setup.onClose}>
      <CodeForm {...setup}>
        <Text as="p" tone="neutral">
          <Trans>
            Scan this QR code with your app, or give it the key. Then enter the code that it shows.
          </Trans>
        </Text>
        <QrCode label={t`QR code for your authenticator app`} value={uri} />
        <CopyField label={t`Set-up key`} value={secret} />
      </CodeForm>
    </Dialog>
  );
}
