import { Trans, useLingui } from '@lingui/react/macro';
import { legalDocumentRules, termsAudiences } from '@parley/schema';
import {
  Button,
  ButtonLink,
  Card,
  ChoiceGroup,
  ConfirmDialog,
  Form,
  Grid,
  MarkdownEditor,
  TextField,
  toast,
} from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import type * as z from 'zod/mini';
import { Field } from '../../forms/field';
import { LeaveGuard } from '../../forms/leave-guard';
import { useForm } from '../../forms/use-form';
import { paths } from '../../paths';
import { audiences } from './audiences';

type Values = z.output<typeof legalDocumentRules>;

interface Props {
  /** For a new version: its document, and the texts to start from. */
  earlier?: Omit<Values, 'reference' | 'frenchName'>;
  onPublish: (values: Values) => Promise<unknown>;
}

export function TermsForm({ earlier, onPublish }: Props) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [toConfirm, setToConfirm] = useState<Values>();
  const form = useForm(legalDocumentRules, {
    englishName: '',
    frenchName: '',
    audience: 'RESEARCHERS',
    reference: '',
    englishText: '',
    frenchText: '',
    ...earlier,
  });

  const ask = form.submit((values) => Promise.resolve(values).then(setToConfirm));
  const publish = form.submit(async (values) => {
    await onPublish(values).finally(() => setToConfirm(undefined));
    toast('success', t`Terms published.`);
    await navigate({ href: paths.admin.terms, ignoreBlocker: true });
  });
  const reference = toConfirm?.reference;

  return (
    <Card padding="roomy">
      <Form
        label={t`Terms to publish`}
        onSubmit={ask}
        error={form.error}
        actions={
          <>
            <ButtonLink href={paths.admin.terms}>
              <Trans>Cancel</Trans>
            </ButtonLink>
            <Button type="submit" variant="primary">
              <Trans>Publish</Trans>
            </Button>
          </>
        }
      >
        {!earlier && (
          <>
            <Grid>
              <Field form={form} name="englishName">
                {(field) => <TextField {...field} label={t`Name in English`} />}
              </Field>
              <Field form={form} name="frenchName">
                {(field) => <TextField {...field} label={t`Name in French (optional)`} />}
              </Field>
            </Grid>
            <Field form={form} name="audience">
              {(field) => (
                <ChoiceGroup
                  {...field}
                  label={t`Kind of document`}
                  options={termsAudiences.map((value) => ({
                    value,
                    label: t(audiences[value].label),
                    description: t(audiences[value].effect),
                  }))}
                />
              )}
            </Field>
          </>
        )}
        <Field
          form={form}
          name="reference"
          messages={{ TAKEN: t`Another version of this document has this reference.` }}
        >
          {(field) => (
            <TextField
              {...field}
              label={t`Reference`}
              description={t`What tells this version from the others, such as 2.0 or 2027-01.`}
            />
          )}
        </Field>
        <Field form={form} name="englishText">
          {(field) => <MarkdownEditor {...field} label={t`Text in English`} size="large" />}
        </Field>
        <Field form={form} name="frenchText">
          {(field) => (
            <MarkdownEditor
              {...field}
              label={t`Text in French (optional)`}
              description={t`Without it, everybody reads the English text.`}
              size="large"
            />
          )}
        </Field>
      </Form>
      {form.isDirty && <LeaveGuard />}
      {toConfirm && (
        <ConfirmDialog
          title={t`Publish version ${reference}?`}
          confirmLabel={t`Publish the terms`}
          isPending={form.isSubmitting}
          onConfirm={publish}
          onClose={() => setToConfirm(undefined)}
        >
          <Trans>It comes into force at once, and can never be edited.</Trans>{' '}
          {t(audiences[toConfirm.audience].effect)}
        </ConfirmDialog>
      )}
    </Card>
  );
}
