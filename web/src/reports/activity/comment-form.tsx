import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { commentRules } from '@parley/schema';
import { Button, FileButton, Form, MarkdownEditor } from '@parley/ui-kit';
import { useImperativeHandle, useRef, useState, type ComponentProps, type Ref } from 'react';
import { useWatch } from 'react-hook-form';
import { toastFailure } from '../../errors/toast-failure';
import { Field } from '../../forms/field';
import { LeaveGuard } from '../../forms/leave-guard';
import { useForm } from '../../forms/use-form';
import { paths } from '../../paths';
import { AttachmentDeleteDocument } from '../../report-files/files.gen';
import { Files, type StoredFile } from '../../report-files/files';
import { holdForUploads } from '../../report-files/hold-for-uploads';
import { attachmentLimit } from '../../report-files/upload-limits';
import { useUploads } from '../../report-files/use-uploads';
import { VideoLinkWarning } from '../../report-files/video-link-warning';
import { ReplyPicker } from '../replies/reply-picker';
import { useMentionable } from './use-mentionable';

interface Props {
  reportId: string;
  /** The comment that is being edited. Its files stay with it. */
  existing?: { body: string; attachments: StoredFile[] };
  isNote: boolean;
  label: string;
  description: string;
  action: string;
  onSend: (input: { body: string; attachmentIds: string[] }) => Promise<unknown>;
  onCancel?: () => void;
  ref?: Ref<{ focus: () => void }>;
}

export function CommentForm(props: Props) {
  const { reportId, existing, isNote, action, onSend, onCancel, ref, ...wording } = props;
  const { t } = useLingui();
  const form = useForm(commentRules, { body: existing?.body ?? '' });
  const body = useWatch({ control: form.control, name: 'body' });
  const mentionable = useMentionable(reportId, isNote);
  const [added, setAdded] = useState<StoredFile[]>([]);
  const [deleteAttachment] = useMutation(AttachmentDeleteDocument);
  const uploads = useUploads({
    limit: attachmentLimit,
    path: () => Promise.resolve(`/files/reports/${reportId}/comment-attachments`),
    onStored: (file) => setAdded((all) => [...all, { ...file, url: paths.attachment(file.id) }]),
  });
  const images = [...(existing?.attachments ?? []), ...added].map(({ url }) => url);

  const addedIds = added.map(({ id }) => id);
  const forget = (ids: string[]) => setAdded((all) => all.filter(({ id }) => !ids.includes(id)));

  function discard(ids: string[]) {
    forget(ids);
    for (const id of ids) deleteAttachment({ variables: { id } }).catch(toastFailure);
  }

  function cancel() {
    discard(addedIds);
    onCancel?.();
  }

  const send = form.submit(async (values) => {
    await onSend({ ...values, attachmentIds: addedIds });
    form.reset();
    forget(addedIds);
  });

  const actions = (
    <>
      {!existing && (
        <ReplyPicker
          reportId={reportId}
          format="markdown"
          value={body}
          onChange={(text) =>
            form.setValue('body', text, { shouldDirty: true, shouldValidate: true })
          }
        />
      )}
      <FileButton
        variant="quiet"
        icon="attachment"
        onFiles={uploads.add}
      >{t`Attach files`}</FileButton>
      {onCancel && <Button onPress={cancel}>{t`Cancel`}</Button>}
      <Button type="submit" icon={existing ? undefined : 'comment'} isPending={form.isSubmitting}>
        {action}
      </Button>
    </>
  );

  return (
    <Form
      label={wording.label}
      onSubmit={holdForUploads([uploads], send)}
      error={form.error}
      actions={actions}
    >
      {(form.isDirty || added.length > 0) && <LeaveGuard />}
      <Field form={form} name="body" messages={{ REQUIRED: t`A comment cannot be empty.` }}>
        {(field) => (
          <>
            <Editor
              outerRef={ref}
              {...field}
              {...wording}
              size="small"
              isDisabled={form.isSubmitting}
              images={images}
              mentionable={mentionable}
              onImage={uploads.addImage}
            />
            <VideoLinkWarning text={field.value} />
          </>
        )}
      </Field>
      <Files
        label={t`Attachments`}
        stored={added}
        uploads={uploads}
        onRemove={(id) => discard([id])}
      />
    </Form>
  );
}

type EditorProps = ComponentProps<typeof MarkdownEditor> & { outerRef: Props['ref'] };

/** Both the form and its parent can focus it. The form's `setFocus` waits, and would miss a key. */
function Editor({ ref, outerRef, ...props }: EditorProps) {
  const editor = useRef<{ focus: () => void }>(null);
  useImperativeHandle(ref, () => ({ focus: () => editor.current?.focus() }), []);
  useImperativeHandle(outerRef, () => ({ focus: () => editor.current?.focus() }), []);
  return <MarkdownEditor {...props} ref={editor} />;
}
