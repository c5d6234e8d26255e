import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Dialog, Inline, Text } from '@parley/ui-kit';
import { useBlocker } from '@tanstack/react-router';

/** While it is rendered, leaving the page asks first. Render it when there is something to lose. */
export function LeaveGuard() {
  const { t } = useLingui();
  const blocker = useBlocker({ shouldBlockFn: always, withResolver: true });
  if (blocker.status === 'idle') return null;

  return (
    <Dialog title={t`Leave without saving?`} onClose={blocker.reset}>
      <Text as="p">
        <Trans>What you have written on this page will be lost.</Trans>
      </Text>
      <Inline justify="end">
        <Button onPress={blocker.reset}>
          <Trans>Keep writing</Trans>
        </Button>
        <Button variant="danger" onPress={blocker.proceed}>
          <Trans>Leave</Trans>
        </Button>
      </Inline>
    </Dialog>
  );
}

const always = () => true;
