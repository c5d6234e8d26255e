import type { TypedDocumentNode } from '@apollo/client';
import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { dayInUtc, disclosureReasonRules } from '@parley/schema';
import { Stack, Text, TextArea } from '@parley/ui-kit';
import { useState } from 'react';
import type { DisclosureAction } from '../api/schema.gen';
import { ActionDialog } from '../forms/action-dialog';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { StepDialog } from '../reports/actions/step-dialog';
import { refreshDisclosure, type Version } from './disclosure';
import { formatPublicationDay } from './states';
import {
  DisclosureAgreeDocument,
  DisclosureDeclineDocument,
  DisclosureTakeDownDocument,
  DisclosureWithdrawDocument,
} from './version-dialog.gen';

interface Props {
  version: Version;
  onClose: () => void;
}

export function VersionDialog({ action, ...props }: Props & { action: DisclosureAction }) {
  const { t } = useLingui();
  switch (action) {
    case 'AGREE':
      return <AgreeDialog {...props} />;
    case 'WITHDRAW':
      return <WithdrawDialog {...props} />;
    case 'DECLINE':
      return (
        <ReasonDialog
          {...props}
          mutation={DisclosureDeclineDocument}
          title={t`Decline this version`}
          consequence={t`It will not be published. Either side can still propose another.`}
          done={t`Version declined.`}
        />
      );
    case 'TAKE_DOWN':
      return (
        <ReasonDialog
          {...props}
          mutation={DisclosureTakeDownDocument}
          variant="danger"
          title={t`Take the disclosure down`}
          consequence={t`Its page, its downloads and its entry in the feed go at once, and any upcoming version lapses. Copies that others have made remain. Publishing it again takes both sides.`}
          done={t`Disclosure taken down.`}
        />
      );
  }
}

function AgreeDialog({ version, onClose }: Props) {
  const { t } = useLingui();
  const [agree] = useMutation(DisclosureAgreeDocument, refreshDisclosure);
  const [today] = useState(() => dayInUtc(new Date()));
  const { id, number, publishOn } = version;
  const { programName, organizationName, outcome } = version.content;
  const day = publishOn && publishOn > today && formatPublicationDay(publishOn);

  return (
    <ActionDialog
      title={t`Agree to version ${number}?`}
      confirmLabel={day ? t`Agree and schedule` : t`Agree and publish`}
      onConfirm={() => agree({ variables: { id } })}
      onClose={onClose}
    >
      <Stack gap={2}>
        <Text as="p">
          {day
            ? t`From ${day} at 00:00 UTC, anyone can read and copy it, without an account.`
            : t`From now on, anyone can read and copy it, without an account.`}
        </Text>
        <Text as="p" weight="strong">
          {t`It names ${organizationName} and the program “${programName}”, even if that program is private.`}
        </Text>
        {outcome === 'DUPLICATE' && (
          <Text as="p">{t`This report is a duplicate: its original may not be fixed yet.`}</Text>
        )}
      </Stack>
    </ActionDialog>
  );
}

function WithdrawDialog({ version: { id, number }, onClose }: Props) {
  const { t } = useLingui();
  const [withdraw] = useMutation(DisclosureWithdrawDocument, refreshDisclosure);
  return (
    <ActionDialog
      title={t`Call off version ${number}?`}
      confirmLabel={t`Call off this version`}
      onConfirm={() => withdraw({ variables: { id } })}
      onClose={onClose}
    >
      {t`It will not be published. Either side can still propose another.`}
    </ActionDialog>
  );
}

interface ReasonProps extends Props {
  mutation: TypedDocumentNode<unknown, { id: string; reason: string }>;
  variant?: 'danger';
  title: string;
  consequence: string;
  done: string;
}

function ReasonDialog({ version: { id }, mutation, ...dialog }: ReasonProps) {
  const { t } = useLingui();
  const [send] = useMutation(mutation, refreshDisclosure);
  const form = useForm(disclosureReasonRules, { reason: '' });
  return (
    <StepDialog
      {...dialog}
      action={dialog.title}
      form={form}
      onConfirm={({ reason }) => send({ variables: { id, reason } })}
    >
      <Field form={form} name="reason">
        {(field) => (
          <TextArea
            {...field}
            label={t`Reason`}
            description={t`Both sides read it, and no visitor.`}
          />
        )}
      </Field>
    </StepDialog>
  );
}
