import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { commentRules } from '@parley/schema';
import { Button, Card, Form, MarkdownEditor } from '@parley/ui-kit';
import { Field } from '../../forms/field';
import { LeaveGuard } from '../../forms/leave-guard';
import { useForm } from '../../forms/use-form';
import { refreshReport } from '../detail/refresh-report';
import { CommentCreateDocument } from './comment-form.gen';

export function CommentForm({ reportId }: { reportId: string }) {
  const { t } = useLingui();
  const [comment] = useMutation(CommentCreateDocument, refreshReport);
  const form = useForm(commentRules, { body: '' });

  const send = form.submit(async ({ body }) => {
    await comment({ variables: { reportId, body } });
    form.reset();
  });

  return (
    <Card>
      {form.isDirty && <LeaveGuard />}
      <Form
        label={t`New comment`}
        onSubmit={send}
        error={form.error}
        actions={
          <Button type="submit" icon="comment" isPending={form.isSubmitting}>
            <Trans>Post comment</Trans>
          </Button>
        }
      >
        <Field form={form} name="body" messages={{ REQUIRED: t`A comment cannot be empty.` }}>
          {(field) => (
            <MarkdownEditor
              {...field}
              label={t`Comment`}
              placeholder={t`The researcher and the team both read comments.`}
              size="small"
            />
          )}
        </Field>
      </Form>
    </Card>
  );
}
