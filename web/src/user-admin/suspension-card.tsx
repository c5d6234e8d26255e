import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { suspensionRules } from '@parley/schema';
import { Button, Card, Inline, Stack, Text, TextArea, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { formatDay } from '../locales/format-day';
import { useViewer } from '../session/viewer';
import {
  SuspensionCard_UserFragmentDoc,
  UserReinstateDocument,
  UserSuspendDocument,
  type SuspensionCard_UserFragment,
} from './suspension-card.gen';

export function SuspensionCard({ user }: { user: FragmentType<SuspensionCard_UserFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: SuspensionCard_UserFragmentDoc, from: user });
  const isSelf = useViewer().id === data.id;
  const [dialog, setDialog] = useState<'suspend' | 'reinstate'>();
  const close = () => setDialog(undefined);
  const date = data.suspendedAt && formatDay(data.suspendedAt);

  return (
    <Card title={t`Suspension`} padding="roomy">
      {date ? (
        <Stack gap={1}>
          <Text as="p" tone="neutral">{t`Suspended on ${date}, for this reason:`}</Text>
          {data.suspensionReason?.split(/\n+/).map((line, index) => (
            <Text key={index} as="p">
              {line}
            </Text>
          ))}
        </Stack>
      ) : (
        <Text as="p" tone="neutral">
          {isSelf
            ? t`You cannot suspend your own account. Another admin can.`
            : t`A suspended user can neither sign in nor use the API. Nothing of theirs is deleted.`}
        </Text>
      )}
      <Inline>
        <Button isDisabled={isSelf} onPress={() => setDialog(date ? 'reinstate' : 'suspend')}>
          {date ? t`Reinstate` : t`Suspend`}
        </Button>
      </Inline>
      {dialog === 'suspend' && <SuspendDialog {...data} onClose={close} />}
      {dialog === 'reinstate' && <ReinstateDialog {...data} onClose={close} />}
    </Card>
  );
}

interface DialogProps {
  id: string;
  username: string;
  onClose: () => void;
}

function SuspendDialog({ id, username, onClose }: DialogProps) {
  const { t } = useLingui();
  const [suspend] = useMutation(UserSuspendDocument);
  const form = useForm(suspensionRules, { reason: '' });

  const send = form.submit(async ({ reason }) => {
    await suspend({ variables: { id, reason } });
    toast('success', t`${username} is suspended.`);
    onClose();
  });

  return (
    <FormDialog
      title={t`Suspend ${username}?`}
      form={form}
      action={t`Suspend the account`}
      variant="danger"
      onSubmit={send}
      onClose={onClose}
    >
      <Text as="p" tone="neutral">
        <Trans>
          They are signed out everywhere at once. Until an admin reinstates them, they cannot sign
          in, and their API keys and VPN configurations do not work.
        </Trans>
      </Text>
      <Field form={form} name="reason" messages={{ REQUIRED: t`Say why you suspend them.` }}>
        {(field) => (
          <TextArea
            {...field}
            label={t`Reason`}
            description={t`It is mailed to them as you write it.`}
          />
        )}
      </Field>
    </FormDialog>
  );
}

function ReinstateDialog({ id, username, onClose }: DialogProps) {
  const { t } = useLingui();
  const [reinstate] = useMutation(UserReinstateDocument, { variables: { id } });
  return (
    <ActionDialog
      title={t`Reinstate ${username}?`}
      confirmLabel={t`Reinstate the account`}
      onConfirm={() => reinstate().then(() => toast('success', t`${username} is reinstated.`))}
      onClose={onClose}
    >
      <Trans>Their account works as before, and they are told so by e-mail.</Trans>
    </ActionDialog>
  );
}
