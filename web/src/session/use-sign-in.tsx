import { signInRules } from '@parley/schema';
import { lazy, Suspense, useState } from 'react';
import { useForm } from '../forms/use-form';
import { signIn, type CodeSource, type Credentials } from './sign-in';

const loadCodeForm = () => import('../sign-in-code/code-form');
const CodeForm = lazy(loadCodeForm);

/** Drives a password form. While there is a `codeStep`, it is shown in that form's place. */
export function useSignIn(login: string, onSignedIn: () => void) {
  const form = useForm(signInRules, { login, password: '' });
  const [challenge, setChallenge] = useState<{ credentials: Credentials; source: CodeSource }>();

  const send = form.submit(async (credentials) => {
    const answer = await signIn(credentials);
    if (answer === 'SIGNED_IN') {
      onSignedIn();
      return;
    }
    await loadCodeForm();
    setChallenge({ credentials, source: answer });
  });

  const codeStep = challenge && (
    <Suspense>
      <CodeForm
        source={challenge.source}
        attempt={(otp) => signIn({ ...challenge.credentials, otp })}
        onSignedIn={onSignedIn}
        onBack={() => setChallenge(undefined)}
      />
    </Suspense>
  );
  return { form, send, codeStep };
}
