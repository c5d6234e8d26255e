import { createHash, randomUUID } from 'node:crypto';
import { firstAdminPath } from '@parley/accounts';
import { hours, serviceContext } from '@parley/kit';
import { afterAll, describe, expect, test } from 'vitest';
import * as api from '../testkit/accounts.gen';
import { Client, password } from '../testkit/client';
import { startLoopbackServer } from '../testkit/loopback-server';
import { mailTo, tokenMailedTo } from '../testkit/mail';
import { useParley } from '../testkit/parley';
import { changeSettings } from '../testkit/platform-settings';
import { tablesHolding } from '../testkit/stored-text';
import { createPerson } from '../testkit/tenant';

const pwned = {
  isDown: false,
  asked: [],
  counts: { 'Leaked-horse-7!': 12, 'Padding-horse-7!': 0 },
};

const parley = useParley(async () => {
  pwned.server = await startLoopbackServer(({ url }, response) => {
    pwned.asked.push(url);
    const rows = Object.entries(pwned.counts)
      .map(([known, count]) =>
        `${createHash('sha1').update(known).digest('hex')}:${count}`.toUpperCase(),
      )
      .filter((row) => url === `/range/${row.slice(0, 5)}`);
    response.writeHead(pwned.isDown ? 503 : 200).end(rows.map((row) => row.slice(5)).join('\r\n'));
  });
  return { PARLEY_PWNED_PASSWORDS: 'on', PARLEY_PWNED_PASSWORDS_URL: pwned.server.url };
});
afterAll(() => pwned.server.stop());

const unique = () => `u-${randomUUID().slice(0, 8)}`;
const account = (own) => ({ fullName: 'Ada Lovelace', username: unique(), password, ...own });

async function startSignUp(email = `${unique()}@mail.test`, locale) {
  const visitor = new Client(parley);
  await visitor.run(api.StartSignUpDocument, { email, locale });
  const token = await tokenMailedTo(parley, email);
  const finish = (own) => [
    api.FinishSignUpDocument,
    { token, input: account({ isAdult: true, ...own }) },
  ];
  return { visitor, email, token, finish };
}

describe('a researcher', () => {
  test.each([
    ["Zoë O'Brien-Łukasz", 'Zoë', "O'Brien-Łukasz"],
    ['李 明', '李', '明'],
  ])('called %s signs up through the mailed link', async (fullName, firstName, lastName) => {
    const { visitor, email, finish } = await startSignUp(undefined, 'fr-FR');
    expect((await mailTo(parley, email))[0].subject).toContain('compte chercheur');

    await visitor.run(...finish({ fullName }));
    expect(await visitor.run(api.AccountDocument)).toMatchObject({
      kind: 'RESEARCHER',
      email,
      firstName,
      lastName,
      locale: 'fr-FR',
    });
  });

  test('is told what is wrong with each field, and keeps the link', async () => {
    const { visitor, finish } = await startSignUp();
    const wrong = { fullName: 'Ada', username: 'a b', password: 'nocapital1!', isAdult: false };
    expect(await visitor.fieldErrors(...finish(wrong))).toEqual([
      { path: 'fullName', code: 'INCOMPLETE_NAME' },
      { path: 'username', code: 'USERNAME_CHARACTERS' },
      { path: 'password', code: 'NEEDS_UPPER_CASE' },
      { path: 'isAdult', code: 'UNDER_AGE' },
    ]);
    expect(await visitor.outcome(...finish())).toBe('OK');
  });

  test('cannot take a username in another case or Unicode form, even at the same moment', async () => {
    const rivals = [await startSignUp(), await startSignUp(), await startSignUp()];
    const spellings = ['Chloé', 'CHLOE\u0301', 'ｃｈｌｏé'];
    const errors = await Promise.all(
      rivals.map(({ visitor, finish }, n) =>
        visitor.fieldErrors(...finish({ username: spellings[n] })),
      ),
    );
    const taken = [{ path: 'username', code: 'USERNAME_TAKEN' }];
    expect(errors.filter(Boolean)).toEqual([taken, taken]);
  });

  test('whose address has an account gets the same answer, and a mail that says so', async () => {
    const { username } = await createPerson(parley, 'RESEARCHER');
    const email = `${username.toUpperCase()}@mail.test`;
    expect(await new Client(parley).run(api.StartSignUpDocument, { email })).toBe(true);
    expect(await mailTo(parley, `${username}@mail.test`)).toMatchObject([
      { subject: 'This address already has an account', action: { path: '/signin' } },
    ]);
  });

  test('who has two links makes one account', async () => {
    const first = await startSignUp();
    const second = await startSignUp(first.email);
    await first.visitor.run(...first.finish());
    expect(await second.visitor.fieldErrors(...second.finish())).toEqual([
      { path: 'email', code: 'EMAIL_TAKEN' },
    ]);
  });
});

describe('a link', () => {
  test('is 256 random bits that neither the database nor the log holds', async () => {
    const { token, email } = await startSignUp();
    expect(token).toMatch(/^[\w-]{43}$/);
    expect(await tablesHolding(parley, email)).toContain('accounts.links');
    expect(await tablesHolding(parley, token)).toEqual([]);
    expect(JSON.stringify(parley.logs)).not.toContain(token);
  });

  test('works once, even when it is used five times at once', async () => {
    const { finish } = await startSignUp();
    const uses = Array.from({ length: 5 }, () => new Client(parley).outcome(...finish()));
    expect((await Promise.all(uses)).sort()).toEqual([...Array(4).fill('LINK_NOT_FOUND'), 'OK']);
  });

  test('lasts 24 hours, and is forgotten a week later', async () => {
    const { visitor, token, finish, email } = await startSignUp();
    parley.clock.advance(hours(24) - 1);
    expect(await visitor.run(api.ReadLinkDocument, { token })).toMatchObject({ email });
    parley.clock.advance(1);
    expect(await visitor.outcome(...finish())).toBe('LINK_EXPIRED');

    parley.clock.advance(hours(8 * 24));
    await parley.runChores();
    expect(await visitor.outcome(...finish())).toBe('LINK_NOT_FOUND');
  });

  test('does only what it was made for', async () => {
    const { visitor, token } = await startSignUp();
    const asAdmin = { token, input: account() };
    expect(await visitor.outcome(api.FinishAdminSignUpDocument, asAdmin)).toBe('LINK_NOT_FOUND');
    expect(await visitor.outcome(api.ResetPasswordDocument, { token, password })).toBe(
      'LINK_NOT_FOUND',
    );
  });
});

describe('a password', () => {
  test.each([
    ['P@ssw0rd2026', 'COMMON_PASSWORD'],
    ['Leaked-horse-7!', 'LEAKED_PASSWORD'],
    ['Padding-horse-7!', undefined],
  ])('such as %s gives %s', async (chosen, code) => {
    const { visitor, finish } = await startSignUp();
    expect((await visitor.fieldErrors(...finish({ password: chosen })))?.[0].code).toBe(code);
    expect(pwned.asked.filter((url) => !/^\/range\/[\dA-F]{5}$/.test(url))).toEqual([]);
  });

  test('is accepted when Pwned Passwords is down, and that is logged', async () => {
    const { visitor, finish } = await startSignUp();
    pwned.isDown = true;
    const outcome = await visitor.outcome(...finish({ password: 'Leaked-horse-7!' }));
    pwned.isDown = false;
    expect(outcome).toBe('OK');
    expect(parley.logs.map(({ msg }) => msg)).toContain('Pwned Passwords could not be asked');
  });
});

describe('an organization', () => {
  async function signUp() {
    const input = account({ organizationName: 'Café & Fils', email: `${unique()}@cafe.test` });
    await new Client(parley).run(api.SignUpOrganizationDocument, { input });
    return { ...input, token: await tokenMailedTo(parley, input.email) };
  }

  test('exists, with its owner, only once whoever chose the password confirms the address', async () => {
    const { username, token } = await signUp();
    const owner = new Client(parley);
    await expect(owner.signIn(username)).rejects.toThrow('INVALID_CREDENTIALS');
    expect(await tablesHolding(parley, username)).toEqual([]);
    expect((await owner.run(api.ReadLinkDocument, { token })).organizationName).toBe('Café & Fils');

    expect(
      await owner.fieldErrors(api.ConfirmAccountDocument, { token, password: 'guess' }),
    ).toEqual([{ path: 'password', code: 'WRONG_PASSWORD' }]);
    await owner.run(api.ConfirmAccountDocument, { token, password });
    await parley.jobsDone();
    expect(await owner.run('{ organizations { nodes { name } } }')).toEqual({
      nodes: [{ name: 'Café & Fils' }],
    });
    expect((await owner.run(api.AccountDocument)).deletionObstacle).toBe('OWNS_ORGANIZATION');
  });

  test('whose username was taken meanwhile can choose another', async () => {
    const { username, token } = await signUp();
    const { visitor, finish } = await startSignUp();
    await visitor.run(...finish({ username }));

    const owner = new Client(parley);
    expect(await owner.fieldErrors(api.ConfirmAccountDocument, { token, password })).toEqual([
      { path: 'username', code: 'USERNAME_TAKEN' },
    ]);
    await owner.run(api.ConfirmAccountDocument, { token, password, username: `${username}-2` });
    expect((await owner.signIn(`${username}-2`)).username).toBe(`${username}-2`);
  });
});

test('one printed link makes the first admin, who can invite others and close the doors', async () => {
  const printLink = async () =>
    (await firstAdminPath(serviceContext(parley.services, null)))?.split('/').at(-1);
  const becomeAdmin = (client, token) =>
    client.outcome(api.FinishAdminSignUpDocument, {
      token,
      input: account({ email: `${unique()}@parley.test` }),
    });
  const [tokens, clients] = [
    [await printLink(), await printLink()],
    [new Client(parley), new Client(parley)],
  ];

  const outcomes = await Promise.all(clients.map((client, n) => becomeAdmin(client, tokens[n])));
  expect(outcomes.toSorted()).toEqual(['LINK_NOT_FOUND', 'OK']);
  expect(await printLink()).toBeUndefined();

  const [admin, invited, email] = [
    clients[outcomes.indexOf('OK')],
    new Client(parley),
    'second@parley.test',
  ];
  const customer = await createPerson(parley, 'CUSTOMER');
  expect(await customer.outcome(api.InviteAdminDocument, { email })).toBe('FORBIDDEN');
  await admin.run(api.InviteAdminDocument, { email });
  await becomeAdmin(invited, await tokenMailedTo(parley, email));
  expect(await invited.run(api.AccountDocument)).toMatchObject({ kind: 'ADMIN', email });

  const { visitor, finish } = await startSignUp();
  await changeSettings(admin, { isResearcherSignUpOpen: false, isOrganizationSignUpOpen: false });
  const input = account({ organizationName: 'Late', email });
  expect([
    await visitor.outcome(...finish()),
    await visitor.outcome(api.StartSignUpDocument, { email }),
    await visitor.outcome(api.SignUpOrganizationDocument, { input }),
  ]).toEqual(Array(3).fill('SIGN_UP_CLOSED'));
});
