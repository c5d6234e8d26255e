import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Dialog, Inline, Text } from '@parley/ui-kit';
import { useBlocker, type ShouldBlockFn } from '@tanstack/react-router';

interface Props {
  /** For a page that keeps its text when only its query string changes. */
  ignoresSearch?: boolean;
}

/** While it is rendered, leaving the page asks first. Render it when there is something to lose. */
export function LeaveGuard({ ignoresSearch }: Props) {
  const { t } = useLingui();
  const blocker = useBlocker({
    shouldBlockFn: ignoresSearch ? changesPath : always,
    withResolver: true,
  });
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
const changesPath: ShouldBlockFn = ({ current, next }) => current.pathname !== next.pathname;
