import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Button, CopyField, Dialog, Inline } from '@parley/ui-kit';
import { useBlocker } from '@tanstack/react-router';

/** Its query needs no scope, so it works with any key. */
const curlCommand = (token: string) =>
  [
    `curl ${location.origin}/graphql`,
    `-H 'Authorization: Bearer ${token}'`,
    `-H 'Content-Type: application/json'`,
    `-d '{"query": "{ viewer { username } }"}'`,
  ].join(' \\\n  ');

/** The only showing of a token, which nothing but its button closes. */
export function TokenDialog({ token, onDone }: { token: string; onDone: () => void }) {
  const { t } = useLingui();
  useBlocker({ shouldBlockFn: () => true });

  return (
    <Dialog title={t`Your new API key`} size="wide">
      <Banner tone="warning">
        <Trans>Copy it now: it will not be shown again. Whoever holds it can act as you.</Trans>
      </Banner>
      <CopyField label={t`API key`} value={token} />
      <CopyField label={t`Try it in a terminal`} value={curlCommand(token)} />
      <Inline justify="end">
        <Button variant="primary" onPress={onDone}>
          <Trans>I have copied the key</Trans>
        </Button>
      </Inline>
    </Dialog>
  );
}
