import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, Text, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { toastFailure } from '../errors/toast-failure';
import { ActionDialog } from '../forms/action-dialog';
import { forgetPrograms } from '../programs/forget-programs';
import {
  ProgramInvitationAcceptDocument,
  ProgramInvitationDeclineDocument,
  type InvitationFragment,
} from './invitation.gen';

interface Props {
  invitation: InvitationFragment;
  programName: string;
  onAnswered?: (isAccepted: boolean) => Promise<unknown>;
}

export function AnswerButtons({
  invitation: { id, viewerActions },
  programName,
  onAnswered,
}: Props) {
  const { t } = useLingui();
  const [isDeclining, setDeclining] = useState(false);
  const options = { variables: { id }, update: forgetPrograms };
  const [sendAcceptance, { loading }] = useMutation(ProgramInvitationAcceptDocument, options);
  const [sendRefusal] = useMutation(ProgramInvitationDeclineDocument, options);

  async function accept() {
    await sendAcceptance();
    toast('success', t`You have joined ${programName}.`);
    await onAnswered?.(true);
  }

  return (
    <>
      {viewerActions.includes('DECLINE') && (
        <Button onPress={() => setDeclining(true)}>{t`Decline`}</Button>
      )}
      {viewerActions.includes('ACCEPT') && (
        <Button
          variant="primary"
          isPending={loading}
          onPress={() => void accept().catch(toastFailure)}
        >
          {t`Accept the invitation`}
        </Button>
      )}
      {isDeclining && (
        <ActionDialog
          title={t`Decline the invitation to ${programName}?`}
          confirmLabel={t`Decline`}
          tone="danger"
          onConfirm={() => sendRefusal().then(() => onAnswered?.(false))}
          onClose={() => setDeclining(false)}
        >
          <Text as="p">{t`You cannot take this back, but its team can invite you again.`}</Text>
        </ActionDialog>
      )}
    </>
  );
}
