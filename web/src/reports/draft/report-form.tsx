import { Trans, useLingui } from '@lingui/react/macro';
import {
  reportDraftRules,
  reportSubmissionRules,
  type ReportDraft,
  type Scope,
} from '@parley/schema';
import { Button, Card, Form, MarkdownEditor, Stack, TextField, toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { failureOf } from '../../errors/failure';
import { Field } from '../../forms/field';
import { LeaveGuard } from '../../forms/leave-guard';
import { useForm } from '../../forms/use-form';
import { paths } from '../../paths';
import { ScopeWarning } from '../../scope/scope-warning';
import { AttachmentsField } from './attachments-field';
import { CvssField } from './cvss-field';
import { useAttachments } from './use-attachments';
import { useDraft, type DraftOrigin } from './use-draft';
import { useTextImages } from './use-text-images';

interface Props {
  origin: DraftOrigin;
  values: ReportDraft;
  scope: Scope;
  /** The program's terms have changed, and the page must show them. */
  onTermsDue: () => unknown;
}

export function ReportForm({ origin, values, scope, onTermsDue }: Props) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const form = useForm(reportDraftRules, values);
  const draft = useDraft(origin);
  const attachments = useAttachments(draft.id);
  const images = useTextImages(attachments, () => draft.open(values));
  const [isSending, setSending] = useState(false);

  function noticeTerms(error: unknown): never {
    if (failureOf(error).code === '2103') onTermsDue();
    throw error;
  }

  async function store(values: ReportDraft) {
    const id = await draft.save(values).catch(noticeTerms);
    await attachments.upload(id);
    return id;
  }

  const save = form.submit(async (values) => {
    setSending(false);
    const id = await store(values);
    form.reset(values, { keepValues: true });
    toast('success', t`Draft saved.`);
    if ('programId' in origin)
      await navigate({ href: paths.editReport(id), replace: true, ignoreBlocker: true });
  });

  const send = form.submit(async (values) => {
    setSending(true);
    const id = await store(values);
    await draft.submit(id).catch(noticeTerms);
    toast('success', t`Report submitted.`);
    await navigate({ href: paths.report(id), replace: true, ignoreBlocker: true });
  }, reportSubmissionRules);

  return (
    <Card padding="roomy">
      {(form.isDirty || attachments.waiting.length > 0) && <LeaveGuard />}
      {/* Enter in a field saves. Submitting can't be undone, so it takes a press of its own. */}
      <Form
        label={t`Report`}
        onSubmit={images.onceUploaded(save)}
        error={form.error}
        actions={
          <>
            <Button type="submit" isPending={form.isSubmitting && !isSending}>
              <Trans>Save as draft</Trans>
            </Button>
            <Button
              variant="primary"
              icon="send"
              isPending={form.isSubmitting && isSending}
              onPress={() => images.onceUploaded(send)()}
            >
              <Trans>Submit report</Trans>
            </Button>
          </>
        }
      >
        <Field form={form} name="title" messages={{ REQUIRED: t`Give the report a title.` }}>
          {(field) => (
            <TextField
              {...field}
              label={t`Title`}
              placeholder={t`The weakness, and where it is`}
              autoComplete="off"
            />
          )}
        </Field>
        <Field
          form={form}
          name="scopeUrl"
          messages={{ REQUIRED: t`Say where you found the vulnerability.` }}
        >
          {(field) => (
            <Stack gap={2}>
              <TextField
                {...field}
                label={t`Scope URL`}
                description={t`The address, host or application that is affected.`}
                isCode
              />
              <ScopeWarning {...scope} target={field.value} />
            </Stack>
          )}
        </Field>
        <Field form={form} name="cvssVector">
          {(field) => <CvssField {...field} />}
        </Field>
        <Field form={form} name="abstract" messages={{ REQUIRED: t`Describe the vulnerability.` }}>
          {(field) => (
            <MarkdownEditor
              {...field}
              {...images.editorProps}
              label={t`Description`}
              placeholder={t`What is wrong, and what could an attacker do with it?`}
            />
          )}
        </Field>
        <Field
          form={form}
          name="poc"
          messages={{ REQUIRED: t`Explain how to reproduce the vulnerability.` }}
        >
          {(field) => (
            <MarkdownEditor
              {...field}
              {...images.editorProps}
              label={t`Proof of concept`}
              placeholder={t`The steps and requests that reproduce it`}
            />
          )}
        </Field>
        <Field form={form} name="remediation">
          {(field) => (
            <MarkdownEditor
              {...field}
              {...images.editorProps}
              label={t`Remediation (optional)`}
              placeholder={t`How would you fix it?`}
              size="small"
            />
          )}
        </Field>
        <AttachmentsField attachments={attachments} isDisabled={form.isSubmitting} />
      </Form>
    </Card>
  );
}
