import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Button, Card, EmptyState, Inline, LiveRegion, Stack, Text } from '@parley/ui-kit';
import { useEffect, useState, type ReactNode } from 'react';
import { paths } from '../paths';
import { withNext } from '../session/local-path';
import { signOut } from '../session/sign-out';
import { useSignedInUsername } from './use-signed-in-username';

interface Props {
  title: string;
  /** Where to go after signing in. */
  next?: string;
  children: ReactNode;
}

/** Long enough to read the page and stop the clock (WCAG 2.2.1). */
const countdownSeconds = 20;

/** Says what a link has done, then moves on to sign-in, which passes on whoever is signed in. */
export function LinkUsed({ title, next, children }: Props) {
  const { t } = useLingui();
  const username = useSignedInUsername();
  const [seconds, setSeconds] = useState(countdownSeconds);
  const [isCounting, setCounting] = useState(true);
  const destination = withNext(paths.signIn, next);

  useEffect(() => {
    if (!isCounting) return;
    const timer = setInterval(() => setSeconds((left) => Math.max(left - 1, 0)), 1000);
    return () => clearInterval(timer);
  }, [isCounting]);

  // Full loads, because what is cached about the viewer may no longer be true.
  useEffect(() => {
    if (seconds === 0) location.replace(destination);
  }, [seconds, destination]);

  const action = (
    <Stack gap={3}>
      <Button variant="primary" onPress={() => location.replace(destination)}>
        {username ? t`Continue as ${username}` : t`Sign in`}
      </Button>
      {username && (
        <Button onPress={signOut}>
          <Trans>Use another account</Trans>
        </Button>
      )}
    </Stack>
  );

  return (
    <Stack gap={0}>
      <LiveRegion role="alert">
        <EmptyState isPage icon="success" tone="success" title={title} action={action}>
          {children}
        </EmptyState>
      </LiveRegion>
      <Card>
        <Inline justify="between">
          <LiveRegion role="timer">
            <Text tone="neutral">
              {isCounting ? (
                <Plural
                  value={seconds}
                  one="Leaving this page in # second."
                  other="Leaving this page in # seconds."
                />
              ) : (
                <Trans>The countdown is stopped.</Trans>
              )}
            </Text>
          </LiveRegion>
          <Button onPress={() => setCounting(!isCounting)}>
            {isCounting ? t`Stay on this page` : t`Resume the countdown`}
          </Button>
        </Inline>
      </Card>
    </Stack>
  );
}
