import { createUser } from '@parley/accounts';
import { days, serviceContext } from '@parley/kit';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { Client, password } from '../testkit/client';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { createPerson } from '../testkit/tenant';

const parley = useParley();

test('a visitor has no viewer, and is told to sign in for anything private', async () => {
  const visitor = new Client(parley);
  expect(await visitor.run(api.ViewerDocument)).toBeNull();
  expect(await visitor.outcome(api.ListReportsDocument)).toBe('UNAUTHENTICATED');
  expect(await visitor.run('{ demo { password } }')).toBeNull();
});

test('a login is a username or an address, in any case and Unicode form', async () => {
  const account = {
    kind: 'RESEARCHER',
    username: 'Zoë',
    fullName: 'Zoë B',
    email: 'Zoe@Mail.test',
    password,
  };
  await createUser(serviceContext(parley.services, null), account);

  for (const login of ['Zoë', 'ZOE\u0308', ' zoe@mail.TEST ']) {
    expect((await new Client(parley).signIn(login)).username).toBe('Zoë');
  }
});

test('a wrong password and an unknown account get the same answer, and no cookie', async () => {
  const { username } = await createPerson(parley, 'RESEARCHER');
  const visitor = new Client(parley);

  const wrong = await visitor.attempt(api.SignInDocument, { login: username, password: 'nope' });
  const unknown = await visitor.attempt(api.SignInDocument, { login: 'nobody', password });
  expect(wrong.errors[0].extensions.code).toBe('INVALID_CREDENTIALS');
  expect(unknown).toEqual(wrong);
  expect(visitor.cookie).toBe('');
});

test('the session is an HttpOnly cookie, stored as a digest beside an argon2id hash', async () => {
  const { id, username } = await createUser(serviceContext(parley.services, null), {
    kind: 'RESEARCHER',
    username: 'hashed',
    fullName: 'Ada Lovelace',
    email: 'hashed@mail.test',
    password,
  });
  const response = await new Client(parley).post(api.SignInDocument, { login: username, password });

  const [cookie] = response.headers.getSetCookie();
  expect(cookie).toMatch(
    /^parley_session=[\w-]{43}; Max-Age=1209600; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  const token = cookie.split(/[=;]/)[1];
  expect(await response.text()).not.toContain(token);

  const { db } = parley.services;
  const holding = sql`strpos(sessions::text, ${token}) > 0`;
  expect(await db.$count(sql`accounts.sessions`, holding)).toBe(0);
  const hashed = sql`id = ${id} and password_hash like '$argon2id$v=19$m=19456,t=2,p=1$%'`;
  expect(await db.$count(sql`accounts.users`, hashed)).toBe(1);
});

test("the answer to signing in already has the user's rights, in every subgraph", async () => {
  const { username } = await createPerson(parley, 'RESEARCHER');
  const user = await new Client(parley).run(
    'mutation ($input: SignInInput!) { signIn(input: $input) { email wallets { balance { amount } } } }',
    { input: { login: username, password } },
  );
  expect(user).toEqual({ email: `${username}@mail.test`, wallets: [{ balance: { amount: 0 } }] });
});

test.each([
  ['signing out', (person) => person.run(api.SignOutDocument)],
  ['signing in again', (person) => person.signIn(person.username)],
  ['14 days', () => parley.clock.advance(days(14))],
])('a copy of the cookie is worthless after %s', async (_name, endSession) => {
  const person = await createPerson(parley, 'RESEARCHER');
  const thief = Object.assign(new Client(parley), { cookie: person.cookie });
  expect(await thief.run(api.ViewerDocument)).not.toBeNull();

  await endSession(person);
  expect(await thief.run(api.ViewerDocument)).toBeNull();
});
