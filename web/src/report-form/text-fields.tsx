import { useLingui } from '@lingui/react/macro';
import { MarkdownEditor, Stack } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { VideoLinkWarning } from '../report-files/video-link-warning';
import type { DraftForm } from './draft-form';
import type { DraftFiles } from './use-draft-files';

/** An image in these texts is an attachment of the draft. */
export function TextFields({ form, files }: { form: DraftForm; files: DraftFiles }) {
  const { t } = useLingui();
  const parts = [
    {
      name: 'abstract',
      label: t`Description`,
      placeholder: t`What is wrong, and what could an attacker do with it?`,
      whenEmpty: t`Describe the vulnerability.`,
    },
    {
      name: 'poc',
      label: t`Proof of concept`,
      placeholder: t`The steps and requests that reproduce it. You can paste screenshots.`,
      whenEmpty: t`Explain how to reproduce the vulnerability.`,
    },
    {
      name: 'remediation',
      label: t`Remediation (optional)`,
      placeholder: t`How would you fix it?`,
      whenEmpty: undefined,
    },
  ] as const;

  return parts.map(({ name, whenEmpty, ...wording }) => (
    <Field key={name} form={form} name={name} messages={{ REQUIRED: whenEmpty }}>
      {(field) => (
        <Stack gap={2}>
          <MarkdownEditor
            {...field}
            {...wording}
            size={whenEmpty ? 'large' : 'small'}
            images={files.attachments.map(({ url }) => url)}
            onImage={files.attachmentUploads.addImage}
          />
          <VideoLinkWarning text={field.value} />
        </Stack>
      )}
    </Field>
  ));
}
