import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Badge,
  Button,
  Card,
  Code,
  CopyField,
  Dialog,
  EmptyState,
  Inline,
  RelativeTime,
  Stack,
  Table,
  Text,
  toast,
} from '@parley/ui-kit';
import { useState } from 'react';
import { toastFailure } from '../../errors/toast-failure';
import { LetterView } from '../../mail/letter-view';
import {
  MailOpenDocument,
  MailResendDocument,
  MailTable_MailFragmentDoc,
  type MailTable_MailFragment,
} from './mail-table.gen';
import { findMailStatus } from './statuses';

export function MailTable({ mails }: { mails: FragmentType<MailTable_MailFragment>[] }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: MailTable_MailFragmentDoc, from: mails });
  // A letter's link can open an account, so it stays out of the cache.
  const [open, opened] = useMutation(MailOpenDocument, { fetchPolicy: 'no-cache' });
  const [recipient, setRecipient] = useState('');
  const letter = opened.data?.mailOpen;
  if (data.length === 0) return <NoMail />;

  function read(mail: MailTable_MailFragment) {
    setRecipient(mail.recipient);
    open({ variables: { id: mail.id } }).catch(toastFailure);
  }

  return (
    <>
      <Table
        label={t`Mail`}
        rows={data}
        columns={[
          {
            header: t`Subject and recipient`,
            cell: ({ subject, recipient }) => (
              <Stack gap={0}>
                <Text weight="medium">{subject}</Text>
                <Text size="sm" tone="neutral">
                  {recipient}
                </Text>
              </Stack>
            ),
          },
          { header: t`Status`, cell: (mail) => <Status {...mail} /> },
          {
            header: t`Date`,
            cell: ({ createdAt }) => (
              <Text size="sm" tone="neutral">
                <RelativeTime value={createdAt} />
              </Text>
            ),
          },
          {
            header: t`Actions`,
            align: 'end',
            cell: (mail) => (
              <>
                {mail.viewerActions.includes('READ') && (
                  <Button onPress={() => read(mail)}>
                    <Trans context="open a text">Read</Trans>
                  </Button>
                )}
                {mail.viewerActions.includes('RESEND') && <ResendButton id={mail.id} />}
              </>
            ),
          },
        ]}
      />
      {letter && (
        <Dialog title={letter.subject} onClose={opened.reset}>
          <LetterView letter={letter} />
          {letter.action && (
            <CopyField
              label={t`Link for ${recipient}`}
              value={location.origin + letter.action.path}
              description={t`It may open the recipient’s account: pass it on to nobody else.`}
            />
          )}
        </Dialog>
      )}
    </>
  );
}

function Status({ status, failure }: MailTable_MailFragment) {
  const { t } = useLingui();
  const shown = findMailStatus(status);
  return (
    <Inline>
      <Badge variant="dot" tone={shown?.tone}>
        {shown && t(shown.label)}
      </Badge>
      {failure && <Code>{failure}</Code>}
    </Inline>
  );
}

function ResendButton({ id }: { id: string }) {
  const { t } = useLingui();
  const [resend, { loading }] = useMutation(MailResendDocument, { variables: { id } });
  const send = () => resend().then(() => toast('success', t`Mail queued again.`), toastFailure);
  return (
    <Button isPending={loading} onPress={() => void send()}>
      <Trans>Send again</Trans>
    </Button>
  );
}

function NoMail() {
  const { t } = useLingui();
  return (
    <Card>
      <EmptyState icon="mail" title={t`No mail yet`}>
        <Trans>Every mail that Parley writes to a user is listed here.</Trans>
      </EmptyState>
    </Card>
  );
}
