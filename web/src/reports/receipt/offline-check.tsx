import { useLingui } from '@lingui/react/macro';
import { receiptKeysPath } from '@parley/schema';
import { Button, ButtonLink, CopyField, Inline, saveFile, Stack } from '@parley/ui-kit';

const keysName = 'parley-receipt-keys.json';

interface Props {
  /** What the files' names start with. */
  stem: string;
  signed: string;
  content?: string;
}

/** The files that `parley receipt verify` takes, and the command with their names. */
export function OfflineCheck({ stem, signed, content }: Props) {
  const { t } = useLingui();
  const receiptName = `${stem}.jws`;
  const contentName = `${stem}-content.json`;
  const command = `parley receipt verify ${receiptName} --key ${keysName}`;

  return (
    <Stack>
      <CopyField
        label={t`Command to check it offline`}
        description={t`Download these files and keep them together. The check fails if one was altered. It can’t vouch for this platform’s clock.`}
        value={content ? `${command} --content ${contentName}` : command}
      />
      <Inline>
        <Button
          variant="primary"
          icon="download"
          onPress={() => saveFile(receiptName, signed, 'application/jose')}
        >
          {t`Receipt`}
        </Button>
        <ButtonLink icon="download" href={receiptKeysPath} download={keysName}>
          {t`Public keys`}
        </ButtonLink>
        {content && (
          <Button
            icon="download"
            onPress={() => saveFile(contentName, content, 'application/json')}
          >
            {t`Hashed content`}
          </Button>
        )}
      </Inline>
    </Stack>
  );
}
