import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import * as api from '../../testkit/accounts.gen';
import { Client, password } from '../../testkit/client';
import { runParley } from '../../testkit/processes';
import { seededStorage } from '../../testkit/seeded-storage';
import { createPerson } from '../../testkit/tenant';

test('two replicas share sessions, used codes and the count of wrong guesses', async () => {
  const { settings, person, totp } = await seededStorage(async (parley) => {
    const person = await createPerson(parley, 'RESEARCHER');
    const totp = new TOTP(await person.run(api.StartAuthenticatorDocument));
    const code = totp.generate({ timestamp: parley.clock.now().getTime() - 30_000 });
    await person.run(api.EnableTwoFactorDocument, { code });
    return { person, totp };
  });
  const start = () => runParley(['serve'], { ...settings, PARLEY_RATE_LIMITS: 'on' }).ready();
  const replicas = await Promise.all([start(), start()]);
  const signIn = (client, otp) =>
    client.outcome(api.SignInWithCodeDocument, { login: person.username, password, otp });

  const [here, there] = replicas.map((replica) => new Client(replica));
  const code = totp.generate();
  expect([await signIn(here, code), await signIn(there, code)]).toEqual(['OK', 'OTP_INVALID']);

  there.cookie = here.cookie;
  const feed = await there.subscribe('subscription { notificationReceived { id } }');
  await here.run('mutation { signOut }');
  await expect.poll(() => feed.errors[0]?.extensions.code).toBe('UNAUTHENTICATED');

  const outcomes = [];
  for (let n = 0; n < 11; n++) outcomes.push(await signIn(new Client(replicas[n % 2]), 'wrong'));
  expect(outcomes).toEqual([
    ...Array(9).fill('OTP_INVALID'),
    ...Array(2).fill('TOO_MANY_SIGN_IN_ATTEMPTS'),
  ]);
});
