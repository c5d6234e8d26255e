import { lazy, Suspense, useEffect, useState } from 'react';
import { confirmationWanted } from '../api/connection';
import { useViewer } from '../session/viewer';

const PasswordDialog = lazy(() => import('./password-dialog'));
const ProviderDialog = lazy(() => import('./provider-dialog'));

/** Asks once, however many mutations are waiting. */
export function ConfirmationWatch() {
  const { identityProvider, managedBy } = useViewer();
  const provider = identityProvider ?? managedBy;
  const [waiting, setWaiting] = useState<((isConfirmed: boolean) => void)[]>([]);

  useEffect(() => {
    const watching = confirmationWanted.subscribe((answer) =>
      setWaiting((others) => [...others, answer]),
    );
    return () => watching.unsubscribe();
  }, []);

  function answerAll(isConfirmed: boolean) {
    for (const answer of waiting) answer(isConfirmed);
    setWaiting((all) => all.filter((answer) => !waiting.includes(answer)));
  }

  if (waiting.length === 0) return null;
  return (
    <Suspense>
      {provider ? (
        <ProviderDialog
          provider={provider}
          isOrganization={!identityProvider}
          onClose={() => answerAll(false)}
        />
      ) : (
        <PasswordDialog onAnswer={answerAll} />
      )}
    </Suspense>
  );
}
