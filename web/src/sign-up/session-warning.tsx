import { Trans } from '@lingui/react/macro';
import { Banner } from '@parley/ui-kit';
import { useSignedInUsername } from '../links/use-signed-in-username';

/** For a form that signs a new account in. */
export function SessionWarning() {
  const username = useSignedInUsername();
  if (!username) return null;
  return (
    <Banner tone="warning">
      <Trans>You are signed in as {username}. Creating this account ends that session.</Trans>
    </Banner>
  );
}
