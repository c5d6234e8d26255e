import { Trans, useLingui } from '@lingui/react/macro';
import { ConfirmDialog } from '@parley/ui-kit';
import { useLocation } from '@tanstack/react-router';
import { useState, useTransition } from 'react';
import { describeFailure } from '../errors/describe-failure';
import { failureOf } from '../errors/failure';
import { startSingleSignOn } from '../single-sign-on/start';

interface Props {
  provider: string;
  isOrganization: boolean;
  onClose: () => void;
}

/** For a user who has no password here. They leave the page, so the mutation is not sent again. */
export default function ProviderDialog({ provider, isOrganization, onClose }: Props) {
  const { t } = useLingui();
  const { href } = useLocation();
  const [isPending, startTransition] = useTransition();
  const [error, setError] = useState<string>();

  const leave = () =>
    startTransition(() =>
      startSingleSignOn({ next: href, reauthenticate: true, isOrganization }).catch(
        (failure: unknown) =>
          setError(
            failureOf(failure).fields[0]?.code === 'NO_SINGLE_SIGN_ON'
              ? t`Single sign-on is no longer set up for your address. Choose a password in your settings.`
              : describeFailure(failure),
          ),
      ),
    );

  return (
    <ConfirmDialog
      title={t`Confirm who you are`}
      confirmLabel={t`Sign in with ${provider}`}
      isPending={isPending}
      error={error}
      onConfirm={leave}
      onClose={onClose}
    >
      <Trans>
        This action is sensitive, so sign in with {provider} again. You will come back to this page
        and can then repeat it. What you have typed here will not be kept.
      </Trans>
    </ConfirmDialog>
  );
}
