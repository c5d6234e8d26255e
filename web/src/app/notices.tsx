import { useReactiveVar } from '@apollo/client/react';
import { Trans } from '@lingui/react/macro';
import { Banner, Button, Inline } from '@parley/ui-kit';
import { useSyncExternalStore } from 'react';
import { isOutdated } from './version';

export function Notices() {
  const isOnline = useSyncExternalStore(watchConnection, () => navigator.onLine);
  const hasUpdate = useReactiveVar(isOutdated);
  return (
    <>
      {!isOnline && (
        <Banner tone="warning">
          <Trans>You are offline. This page will catch up when the connection is back.</Trans>
        </Banner>
      )}
      {hasUpdate && (
        <Banner tone="info">
          <Inline justify="between">
            <Trans>A new update is available. Please refresh the application.</Trans>
            <Button onPress={() => location.reload()}>
              <Trans>Refresh</Trans>
            </Button>
          </Inline>
        </Banner>
      )}
    </>
  );
}

function watchConnection(onChange: () => void) {
  const listening = new AbortController();
  addEventListener('online', onChange, { signal: listening.signal });
  addEventListener('offline', onChange, { signal: listening.signal });
  return () => listening.abort();
}
