import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { Loaded } from '../../api/loaded';
import { toastFailure } from '../../errors/toast-failure';
import { paths } from '../../paths';
import { useRefreshViewer, useViewer } from '../../session/viewer';
import { CredentialsPage } from '../credentials-page';
import { BackupCodesCard } from './backup-codes-card';
import { BackupCodesDialog } from './backup-codes-dialog';
import { MethodsCard } from './methods-card';
import { StatusCard } from './status-card';
import { TwoFactorPageDocument } from './two-factor-page.gen';

export function TwoFactorPage() {
  const { t } = useLingui();
  return (
    <CredentialsPage
      title={t`Two-factor authentication`}
      summary={t`Signing in takes a code as well as your password, so a stolen password is not enough.`}
    >
      <TwoFactorSettings />
    </CredentialsPage>
  );
}

function TwoFactorSettings() {
  const result = useQuery(TwoFactorPageDocument);
  const { hold } = useViewer();
  const refreshViewer = useRefreshViewer();
  const navigate = useNavigate();
  const [unsaved, setUnsaved] = useState<{ codes: string[]; wasHeld: boolean }>();

  function showCodes(codes: string[]) {
    setUnsaved({ codes, wasHeld: hold === 'TWO_FACTOR' });
    void Promise.allSettled([result.refetch()]);
  }

  function finish() {
    setUnsaved(undefined);
    if (!unsaved?.wasHeld) return;
    refreshViewer()
      .then(() => navigate({ href: paths.home, ignoreBlocker: true }))
      .catch(toastFailure);
  }

  const { viewer, twoFactorPolicy: policy } = result.data ?? {};
  return (
    <>
      <Loaded result={result} value={viewer && policy} skeleton="table">
        {({ methods, ...mandate }) => (
          <>
            <StatusCard factor={viewer?.secondFactor} {...mandate} />
            <MethodsCard
              methods={methods}
              current={viewer?.secondFactor?.method}
              onEnabled={showCodes}
            />
            {viewer?.secondFactor && (
              <BackupCodesCard left={viewer.secondFactor.backupCodesLeft} onReplaced={showCodes} />
            )}
          </>
        )}
      </Loaded>
      {unsaved && <BackupCodesDialog codes={unsaved.codes} onSaved={finish} />}
    </>
  );
}
