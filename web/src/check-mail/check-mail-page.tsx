import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import {
  Banner,
  Button,
  Card,
  Inline,
  Link,
  LiveRegion,
  Page,
  Stack,
  Text,
  toast,
} from '@parley/ui-kit';
import { useTransition, type ReactNode } from 'react';
import { toastFailure } from '../errors/toast-failure';
import { paths } from '../paths';
import { EntranceDocument } from '../session/entrance.gen';
import { withNext } from '../session/local-path';

interface Props {
  email: string;
  next: string | undefined;
  /** Absent when the request can no longer be repeated as it was. */
  onResend: (() => Promise<unknown>) | undefined;
  onCorrect: () => void;
  /** What the mail is for. */
  children: ReactNode;
}

const hours = limits.linkHours;

export function CheckMailPage({ email, next, onResend, onCorrect, children }: Props) {
  const { t } = useLingui();
  const { signInOptions, demo } = useQuery(EntranceDocument).data ?? {};
  const [isResending, startResending] = useTransition();

  const resend = (request: () => Promise<unknown>) =>
    request().then(() => toast('success', t`A new link was requested.`), toastFailure);

  return (
    <Page title={t`Check your mail`}>
      <Card padding="roomy">
        <Stack>
          <LiveRegion role="alert">
            <Stack gap={2}>
              <Text as="p">{children}</Text>
              <Text as="p" weight="strong">
                {email}
              </Text>
            </Stack>
          </LiveRegion>
          {signInOptions?.isMailSent === false ? (
            <Banner tone="info">
              {demo ? (
                <Trans>
                  The demo sends no mail. <Link href={paths.outbox}>Read it in the outbox</Link>.
                </Trans>
              ) : (
                <Trans>
                  This platform sends no mail. Ask one of its admins to pass the link on to you
                  within {hours} hours.
                </Trans>
              )}
            </Banner>
          ) : (
            <Text as="p" tone="neutral">
              <Trans>
                The link lasts {hours} hours. If nothing arrives in a few minutes, look in your spam
                folder.
              </Trans>
            </Text>
          )}
          <Inline>
            {onResend && (
              <Button
                icon="refresh"
                isPending={isResending}
                onPress={() => startResending(() => resend(onResend))}
              >
                <Trans>Send again</Trans>
              </Button>
            )}
            <Button icon="edit" onPress={onCorrect}>
              {onResend ? t`Correct the address` : t`Correct the address or send again`}
            </Button>
          </Inline>
        </Stack>
      </Card>
      <Text as="p">
        <Link href={withNext(paths.signIn, next)}>
          <Trans>Back to sign-in</Trans>
        </Link>
      </Text>
    </Page>
  );
}
