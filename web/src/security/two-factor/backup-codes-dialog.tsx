import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Checkbox, CopyField, Dialog, Form, Inline, saveFile, Text } from '@parley/ui-kit';
import { useBlocker } from '@tanstack/react-router';
import * as z from 'zod/mini';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { useViewer } from '../../session/viewer';

const savedRules = z.object({ isSaved: z.boolean().check(z.refine(Boolean, 'REQUIRED')) });
const always = () => true;

interface Props {
  codes: string[];
  onSaved: () => void;
}

/** The codes can never be read again, so neither Escape, Back nor a reload takes them away unasked. */
export function BackupCodesDialog({ codes, onSaved }: Props) {
  const { t } = useLingui();
  const { username } = useViewer();
  const form = useForm(savedRules, { isSaved: false });
  useBlocker({ shouldBlockFn: always });

  const finish = form.submit(() => Promise.resolve().then(onSaved));

  const text = codes.join('\n');
  function download() {
    const { host } = location;
    const heading = t`Parley backup codes for ${username} at ${host}. Each works once.`;
    saveFile(`parley-backup-codes-${username}.txt`, `${heading}\n\n${text}\n`);
  }

  return (
    <Dialog title={t`Save your backup codes`}>
      <Form
        label={t`Save your backup codes`}
        onSubmit={finish}
        actions={
          <Button type="submit" variant="primary">
            <Trans>Continue</Trans>
          </Button>
        }
      >
        <Text as="p" tone="neutral">
          <Trans>
            If you lose your phone, each of these signs you in once. They replace any earlier ones,
            and will not be shown again: keep them somewhere safe.
          </Trans>
        </Text>
        <CopyField label={t`Backup codes`} value={text} />
        <Inline>
          <Button icon="download" onPress={download}>
            <Trans>Download</Trans>
          </Button>
        </Inline>
        <Field
          form={form}
          name="isSaved"
          messages={{ REQUIRED: t`Copy or download the codes, then tick this box.` }}
        >
          {(field) => <Checkbox {...field} label={t`I have saved these codes`} />}
        </Field>
      </Form>
    </Dialog>
  );
}
