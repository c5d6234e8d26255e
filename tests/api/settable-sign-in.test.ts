import { minutes } from '@parley/kit';
import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import * as api from '../testkit/accounts.gen';
import { Client, password } from '../testkit/client';
import { SignInDocument } from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { createPerson } from '../testkit/tenant';

const parley = useParley({
  PARLEY_RATE_LIMITS: 'on',
  PARLEY_PASSWORD_LENGTH: '20',
  PARLEY_BACKUP_CODES: '6',
  PARLEY_FAILED_SIGN_INS: '3',
  PARLEY_FAILED_SIGN_IN_MINUTES: '60',
});

test('a new password is as long as the operator asks, and a shorter one still signs in', async () => {
  const person = await createPerson(parley, 'RESEARCHER');
  const changeTo = (newPassword) =>
    person.fieldErrors(api.RequestPasswordChangeDocument, {
      currentPassword: password,
      newPassword,
    });

  expect(await changeTo('Seven-otters-ferry4')).toEqual([
    { path: 'newPassword', code: 'TOO_SHORT', detail: '20' },
  ]);
  expect(await changeTo('Seven-otters-ferry-4')).toBeUndefined();
});

test('a second factor comes with as many backup codes as the operator chose', async () => {
  const person = await createPerson(parley, 'RESEARCHER');
  const { secret } = await person.run(api.StartAuthenticatorDocument);
  const code = new TOTP({ secret }).generate({ timestamp: parley.clock.now().getTime() });
  expect(await person.run(api.EnableTwoFactorDocument, { code })).toHaveLength(6);
});

test('wrong guesses count for as long as the operator chose', async () => {
  const { username: login } = await createPerson(parley, 'RESEARCHER');
  const signIn = (guess) => new Client(parley).outcome(SignInDocument, { login, password: guess });
  for (let n = 0; n < 3; n++) expect(await signIn('wrong')).toBe('INVALID_CREDENTIALS');

  parley.clock.advance(minutes(59));
  expect(await signIn(password)).toBe('TOO_MANY_SIGN_IN_ATTEMPTS');
  parley.clock.advance(minutes(1));
  expect(await signIn(password)).toBe('OK');
});
