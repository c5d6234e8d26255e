import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { announcementRules, type Announcement } from '@parley/schema';
import { Checkbox, Text, TextArea, toast } from '@parley/ui-kit';
import { failureOf } from '../errors/failure';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { ProgramVersionSubmitDocument } from './announcement-dialog.gen';

interface Props {
  version: Announcement & { id: string };
  onSubmitted: () => Promise<unknown>;
  /** For a refusal that is about the update's content, whose fields are behind the dialog. */
  onFlaws: (error: unknown) => Promise<unknown>;
  onClose: () => void;
}

const usual = { changelog: '', isInChangelog: true, notifiesResearchers: true };

export function AnnouncementDialog({ version, onSubmitted, onFlaws, onClose }: Props) {
  const { t } = useLingui();
  const { id, changelog, isInChangelog, notifiesResearchers } = version;
  // An update that was submitted before keeps its announcement.
  const form = useForm(
    announcementRules,
    changelog ? { changelog, isInChangelog, notifiesResearchers } : usual,
  );
  const [send] = useMutation(ProgramVersionSubmitDocument);

  const submit = form.submit(async (input) => {
    try {
      await send({ variables: { id, input } });
    } catch (error) {
      if (failureOf(error).fields.every(({ path }) => path in input)) throw error;
      onClose();
      return onFlaws(error);
    }
    toast('success', t`The update is submitted.`);
    return onSubmitted();
  });

  return (
    <FormDialog
      title={t`Submit the update`}
      form={form}
      action={t`Submit for review`}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text
        as="p"
        tone="neutral"
      >{t`Once an admin has validated it, you choose when to publish it.`}</Text>
      <Field
        form={form}
        name="changelog"
        messages={{ REQUIRED: t`Say what changes, or do not notify researchers.` }}
      >
        {(field) => <TextArea {...field} label={t`What changes for researchers`} />}
      </Field>
      <Field form={form} name="isInChangelog">
        {(field) => <Checkbox {...field} label={t`List it in the changelog`} />}
      </Field>
      <Field form={form} name="notifiesResearchers">
        {(field) => <Checkbox {...field} label={t`Notify researchers when it is published`} />}
      </Field>
    </FormDialog>
  );
}
