import { lazy, Suspense, useEffect, useState } from 'react';
import { confirmationWanted } from '../api/connection';

const ConfirmationDialog = lazy(() => import('./confirmation-dialog'));

/** Asks once, however many mutations are waiting. */
export function ConfirmationWatch() {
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

  return <Suspense>{waiting.length > 0 && <ConfirmationDialog onAnswer={answerAll} />}</Suspense>;
}
