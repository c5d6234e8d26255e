import { Trans, useLingui } from '@lingui/react/macro';
import { Button, ButtonLink, EmptyState } from '@parley/ui-kit';
import { paths } from '../paths';

/** Also stands for what is hidden from the viewer, which must look the same as what is missing. */
export function NotFoundPage() {
  const { t } = useLingui();
  return (
    <EmptyState
      isPage
      icon="notFound"
      title={t`This page could not be found`}
      action={<HomeLink />}
    >
      <Trans>The address may be wrong, or your account may not have access to it.</Trans>
    </EmptyState>
  );
}

export function ForbiddenPage({ reason }: { reason?: string }) {
  const { t } = useLingui();
  return (
    <EmptyState isPage icon="lock" title={t`Access denied`} action={<HomeLink />}>
      {reason ?? t`You do not have the necessary rights.`}
    </EmptyState>
  );
}

export function SessionExpiredPage() {
  const { t } = useLingui();
  // On a fresh load the guard sends a guest to sign in, and brings them back here afterwards.
  const signIn = (
    <Button variant="primary" onPress={() => location.reload()}>
      <Trans>Sign in</Trans>
    </Button>
  );
  return (
    <EmptyState isPage icon="lock" title={t`Your session has expired`} action={signIn}>
      <Trans>Sign in again to come back to this page.</Trans>
    </EmptyState>
  );
}

function HomeLink() {
  return (
    <ButtonLink href={paths.home}>
      <Trans>Go to the start page</Trans>
    </ButtonLink>
  );
}
