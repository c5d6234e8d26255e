import { useMutation, useQuery } from '@apollo/client/react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { useViewer } from '../session/viewer';
import { FirstLoginCompleteDocument, WelcomeDocument } from './welcome.gen';
import { rememberWelcome, welcomedUsers } from './welcomed-users';

const WelcomeDialog = lazy(() => import('./welcome-dialog'));

/** Greets a new researcher once nothing holds them. Anyone else stops being new without a word. */
export function Welcome() {
  const { id, kind, hold } = useViewer();
  const { data } = useQuery(WelcomeDocument, { fetchPolicy: 'cache-first' });
  const [complete] = useMutation(FirstLoginCompleteDocument);
  const [welcomed, setWelcomed] = useState(welcomedUsers);

  const isNew = data?.viewer?.isFirstLogin === true;
  const isOver = kind !== 'RESEARCHER' || welcomed.includes(id);
  useEffect(() => {
    // If this fails, the next load tries again.
    if (isNew && isOver) void Promise.allSettled([complete()]);
  }, [isNew, isOver, complete]);

  function close() {
    rememberWelcome(id);
    setWelcomed([id]);
  }

  return <Suspense>{isNew && !isOver && !hold && <WelcomeDialog onClose={close} />}</Suspense>;
}
