import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import {
  Banner,
  Button,
  ButtonLink,
  Card,
  Form,
  MarkdownEditor,
  TextField,
  toast,
} from '@parley/ui-kit';
import { useState } from 'react';
import { Field } from '../../forms/field';
import { LeaveGuard } from '../../forms/leave-guard';
import { useForm } from '../../forms/use-form';
import { refreshDisclosure, type Report, type Version } from '../disclosure';
import { AdvisoryFields } from './advisory-fields';
import { DisclosureProposeDocument } from './proposal-form.gen';
import { proposalRules, startingValues } from './proposal-values';
import { TermsFields } from './terms-fields';

interface Props {
  report: Report;
  /** The version to start from, in place of the report. */
  basis: Version | undefined;
  cancelHref: string;
  onProposed: (number: number) => void;
}

export function ProposalForm({ report, basis, cancelHref, onProposed }: Props) {
  const { t } = useLingui();
  const [propose] = useMutation(DisclosureProposeDocument, refreshDisclosure);
  const form = useForm(proposalRules, startingValues(report, basis));
  const [knownVersions] = useState(report.disclosureVersions.length);
  const isOvertaken = report.disclosureVersions.length > knownVersions && !form.isSubmitting;

  const send = form.submit(async (input) => {
    const { data } = await propose({ variables: { reportId: report.id, input } });
    toast('success', t`Proposal sent.`);
    onProposed(data.disclosurePropose.number);
  });
  const actions = (
    <>
      <ButtonLink href={cancelHref}>{t`Cancel`}</ButtonLink>
      <Button type="submit" variant="primary" icon="send" isPending={form.isSubmitting}>
        {t`Send the proposal`}
      </Button>
    </>
  );

  return (
    <Form label={t`Disclosure`} onSubmit={send} error={form.error} actions={actions}>
      <Banner tone="info">
        {t`Sending a proposal is your side’s agreement. A disclosure names the organization and the program, even a private one, and says how the report was closed. Comments and files are never published.`}
      </Banner>
      <Card title={t`What the public reads`} padding="roomy">
        <Field form={form} name="title">
          {(field) => (
            <TextField
              {...field}
              label={t`Title`}
              description={t`Blacking out changes only the text below, so check the title too.`}
            />
          )}
        </Field>
        <Field form={form} name="text">
          {(field) => (
            <MarkdownEditor
              {...field}
              label={t`Text`}
              description={t`Select a token, a host or a name, then black it out. What you black out is removed, not hidden.`}
              canBlackOut
            />
          )}
        </Field>
      </Card>
      <TermsFields form={form} report={report} />
      <AdvisoryFields form={form} />
      {isOvertaken && (
        <Banner tone="warning">
          {t`Another version was proposed while you were writing. Yours will take its place.`}
        </Banner>
      )}
      {form.isDirty && <LeaveGuard />}
    </Form>
  );
}
