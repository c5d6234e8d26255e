import { Trans, useLingui } from '@lingui/react/macro';
import { Button, EmptyState } from '@parley/ui-kit';
import { useTransition } from 'react';
import { toastFailure } from '../errors/toast-failure';
import { useRefreshViewer } from '../session/viewer';

export function NoOrganization() {
  const { t } = useLingui();
  const refreshViewer = useRefreshViewer();
  const [isPending, run] = useTransition();
  const checkAgain = (
    <Button
      icon="refresh"
      isPending={isPending}
      onPress={() => run(() => refreshViewer().catch(toastFailure))}
    >
      <Trans>Check again</Trans>
    </Button>
  );

  return (
    <EmptyState
      isPage
      icon="organization"
      title={t`No organization is linked to your account`}
      action={checkAgain}
    >
      <Trans>Ask one of its managers to invite you, then follow the link in the mail.</Trans>
    </EmptyState>
  );
}
