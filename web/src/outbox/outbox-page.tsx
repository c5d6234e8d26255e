import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Card, EmptyState, Heading, Link, Page, RelativeTime, Stack, Text } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { LetterView } from '../mail/letter-view';
import { paths } from '../paths';
import { OutboxPageDocument } from './outbox-page.gen';

export function OutboxPage() {
  const { t } = useLingui();
  // A job writes each mail a moment after its request, and a visitor has no subscriptions.
  const result = useQuery(OutboxPageDocument, {
    fetchPolicy: 'no-cache',
    pollInterval: 2000,
    skipPollAttempt: (): boolean => document.hidden || result.data?.demo === null,
    notifyOnNetworkStatusChange: false,
  });

  return (
    <Loaded result={result} value={result.data?.demo?.outbox} skeleton="lines">
      {(mails) => (
        <Page
          title={t`Demo outbox`}
          summary={
            <Trans>
              The demo sends no mail. Its latest messages appear here, for anyone to read.{' '}
              <Link href={paths.home}>Back to Parley</Link>
            </Trans>
          }
        >
          {mails.length === 0 && (
            <EmptyState icon="mail" title={t`No mail yet`}>
              <Trans>Sign up or reset a password, and the mail will appear here.</Trans>
            </EmptyState>
          )}
          <Stack>
            {mails.map(({ id, recipient, createdAt, letter }) => (
              <Card key={id}>
                <Stack gap={1}>
                  <Heading>{letter.subject}</Heading>
                  <Text size="sm" tone="neutral">
                    <Trans>To {recipient}</Trans> · <RelativeTime value={createdAt} />
                  </Text>
                </Stack>
                <LetterView letter={letter} />
              </Card>
            ))}
          </Stack>
        </Page>
      )}
    </Loaded>
  );
}
