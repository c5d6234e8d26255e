import { randomUUID } from 'node:crypto';
import { days, hours, minutes, readConfig } from '@parley/kit';
import { adoptProvider } from '@parley/payments';
import { sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { startMangopay } from '../testkit/mangopay';
import {
  addressIn,
  billingIn,
  ibanAccount,
  identity,
  ledgerDifferences,
  verifyIdentity,
} from '../testkit/money';
import { useParley } from '../testkit/parley';
import { addCollaborator, advance, submittedReport } from '../testkit/reports';
import { call } from '../testkit/root-fields';
import { createPerson, createTenant, euros } from '../testkit/tenant';

let mangopay, tenant, owner, ada, firm, admin, rewardedReport, account;

const parley = useParley(async () => {
  mangopay = await startMangopay({ now: () => parley.clock?.now() ?? new Date() });
  return { ...mangopay.settings, PARLEY_RATE_LIMITS: 'off' };
});
afterAll(() => mangopay.stop());

async function rows(query) {
  const result = await parley.services.db.execute(query);
  return result.rows ?? result;
}

const callsTo = (route) => mangopay.calls.filter((one) => route.test(one.route));
const userOf = ({ id }) => mangopay.all('user').findLast(({ Tag }) => Tag.startsWith(id));
const startWith = (settings) =>
  adoptProvider({ ...parley.services, config: { ...parley.services.config, mangopay: settings } });

async function pass(duration) {
  parley.clock.advance(duration);
  await Promise.all([owner, ada, admin].map((person) => person.signIn(person.username)));
}

const rescheduleFailedJobs = (time) =>
  rows(sql`
    select graphile_worker.reschedule_jobs(array_agg(id), run_at => ${time}, attempts => 1)
    from graphile_worker.jobs where last_error is not null`);

/** A job that has failed runs again only when a test says so. */
async function jobsDone() {
  const due = sql`select from graphile_worker.jobs where run_at <= now()`;
  await vi.waitUntil(async () => (await rows(due)).length === 0, { timeout: 20_000, interval: 10 });
  await rescheduleFailedJobs(sql`now() + interval '1 hour'`);
}

const failedJobs = async () =>
  (await admin.run('{ failedJobs { nodes { task lastError } } }')).nodes;

async function retryJobs() {
  await jobsDone();
  await rescheduleFailedJobs(sql`now()`);
  await rows(sql`select pg_notify('jobs:insert', '{"count":4}')`);
  await jobsDone();
}

async function mend() {
  await jobsDone();
  mangopay.mend();
  await retryJobs();
}

async function deliver(hooks) {
  await jobsDone();
  for (const path of hooks ?? mangopay.takeHooks()) {
    expect((await fetch(parley.url + path)).status).toBe(200);
  }
  await jobsDone();
}

async function loseHooksForAnHour() {
  await jobsDone();
  mangopay.takeHooks();
  await parley.runChores();
}

/** Every balance that is not zero, by its account in the ledger. */
async function expectSameBalances() {
  const ledger = await rows(sql`
    select id, balance::int from payments.accounts where kind = 'WALLET'
    union all
    select 'fees_' || currency, sum(balance)::int from payments.accounts
    where kind in ('FEES', 'VAT') group by currency`);
  const held = [
    ...mangopay.all('wlt').map(({ Tag, Balance }) => [Tag.split(' ')[0], Balance.Amount]),
    ...Object.entries(mangopay.fees).map(([currency, amount]) => [`fees_${currency}`, amount]),
  ];
  const tidy = (pairs) => pairs.filter(([, amount]) => amount !== 0).sort();
  expect(tidy(held)).toEqual(tidy(ledger.map(({ id, balance }) => [id, balance])));
}

const profileFields =
  'status identityCheck { status refusalReasons note } bankAccounts { id status }';
const profileOf = async (person) =>
  (await person.run(`{ viewer { paymentProfile { ${profileFields} } } }`)).paymentProfile;
const comeBack = (person) => person.run(...call('paymentProfileRefresh', {}, profileFields));
const startCheck = async (person) =>
  (await person.run(...call('identityCheckStart', {}, 'url'))).url;
const confirm = async (id) => (await ada.run(...call('bankAccountConfirm', { id }, 'url'))).url;
const statusOfAccount = async (id) =>
  (await profileOf(ada)).bankAccounts.find((one) => one.id === id).status;

/** Gives a researcher money due, which opens the identity check, and all that it needs. */
async function prepare(researcher, reportId) {
  await advance(tenant, reportId, 'ACCEPT');
  await researcher.run(...call('paymentAddressSet', { input: addressIn('FR') }, 'status'));
  await researcher.run(...call('paymentTermsAccept', {}, 'status'));
}

async function addAccount(changes) {
  const { id } = await ada.run(...call('bankAccountAdd', { input: ibanAccount(changes) }));
  mangopay.authenticate(await confirm(id));
  await comeBack(ada);
  return id;
}

const refillRequest = (amount, currency = 'EUR') =>
  call(
    'refillRequest',
    { organizationId: tenant.organization.id, currency, amount },
    'id reference',
  );
const refillOf = async ({ reference }) =>
  (
    await owner.run(
      `{ refills(reference: "${reference}") { nodes { status receivedAmount { amount } } } }`,
    )
  ).nodes[0];

/** Pays Ada a bonus, and gives the payment's id. */
async function payBonus(amount = euros(100)) {
  const bonus = {
    id: rewardedReport,
    reportId: rewardedReport,
    amount,
    idempotencyKey: randomUUID(),
  };
  await owner.run(...call('reportPayBonus', bonus));
  await jobsDone();
  return lastPayment();
}

const lastPayment = async () =>
  (await rows(sql`select max(id) as id from payments.payments`))[0].id;

async function reverse(id) {
  await admin.run(...call('paymentReverse', { id, reason: 'Paid by mistake.' }));
  await jobsDone();
}

async function closeMonth() {
  await pass(days(32));
  await parley.runChores();
  await jobsDone();
}

async function payOut(bankAccountId = account) {
  const payout = await ada.run(
    ...call('invoicePayAll', { currency: 'EUR', bankAccountId }, 'reference'),
  );
  await jobsDone();
  return payout.reference;
}

const payoutOf = async (reference) =>
  (await ada.run(`{ payouts(reference: "${reference}") { nodes { status failureReason } } }`))
    .nodes[0];
const sentUnder = (reference) => mangopay.all('po').filter((one) => one.BankWireRef === reference);

beforeAll(async () => {
  tenant = await createTenant(parley, { balance: 0, researcher: { status: 'LIGHT' } });
  ({ owner, researcher: ada } = tenant);
  tenant.program = await tenant.addProgram('BUG_BOUNTY', [], { allowsCollaboration: true });
  firm = await tenant.addResearcher({ status: 'LIGHT', ...billingIn('FR', { name: 'Firm SAS' }) });
  admin = await createPerson(parley, 'ADMIN');
  await tenant.invite(ada, tenant.program);
  await tenant.invite(firm, tenant.program);
  await jobsDone();
});

beforeEach(() => {
  mangopay.calls.length = 0;
});

afterEach(async () => {
  await deliver();
  await expectSameBalances();
  expect(await ledgerDifferences(parley)).toEqual([]);
  expect(await failedJobs()).toEqual([]);
});

// The tests are one story, in order. After each, Mangopay must hold what the ledger says.

describe('setting up', () => {
  test('needs both credentials and a public address', () => {
    expect(() => readConfig({ PARLEY_MANGOPAY_CLIENT_ID: 'parley' })).toThrow(
      'PARLEY_MANGOPAY_CLIENT_ID needs PARLEY_MANGOPAY_API_KEY, PARLEY_URL.',
    );
  });

  test('can change provider while there is no money, but an identity must be verified again', async () => {
    await startWith(undefined);
    await verifyIdentity(parley, firm);
    await startWith(parley.services.config.mangopay);
    expect((await profileOf(firm)).status).toBe('LIGHT');
  });

  test('registers each hook once, and mends one that Mangopay has turned off', async () => {
    const [hook] = mangopay.all('hook');
    Object.assign(hook, { Status: 'DISABLED', Url: 'https://old.test/' });
    await parley.runChores();

    expect(hook).toMatchObject({ Status: 'ENABLED', Url: 'https://parley.test/mangopay/hook' });
    expect(callsTo(/^(POST|PUT) \/hooks/)).toHaveLength(1);
  });
});

describe('a refill', () => {
  test('needs an amount', async () => {
    expect(await owner.fieldErrors(...refillRequest(null))).toMatchObject([
      { path: 'amount', code: 'REQUIRED' },
    ]);
  });

  test('makes one payer and one wallet, although their answers are lost for over a day', async () => {
    for (const route of [/POST \/sca\/users/, /POST \/wallets/]) {
      mangopay.fail(route, 'DROP_AFTER');
      expect(await owner.outcome(...refillRequest(euros(10)))).toBe('payment.provider_error');
      mangopay.mend();
      await pass(hours(25));
    }
    await owner.run(...call('refillWithdraw', await owner.run(...refillRequest(euros(10)))));

    expect(mangopay.all('user')).toMatchObject([{ UserCategory: 'PAYER', Name: 'Acme SA' }]);
    expect(mangopay.all('wlt')).toHaveLength(1);
  });

  test('is credited once, with what arrived, however often its hook comes', async () => {
    const refill = await owner.run(...refillRequest(euros(50_000)));
    mangopay.receiveWire(refill.reference, euros(49_990));
    const hooks = mangopay.takeHooks();
    await Promise.all([deliver(hooks), deliver(hooks), deliver(hooks)]);

    expect(await refillOf(refill)).toEqual({
      status: 'CONFIRMED',
      receivedAmount: { amount: euros(49_990) },
    });
  });

  test('is not credited by forged hooks, which cost few calls', async () => {
    const refill = await owner.run(...refillRequest(euros(500)));
    const forge = (type, id) => `/mangopay/hook?EventType=${type}&RessourceId=${id}&Date=1`;
    mangopay.calls.length = 0;
    await deliver([
      '/mangopay/hook',
      forge('PAYIN_NORMAL_SUCCEEDED', 'payin_999'),
      forge('PAYOUT_NORMAL_SUCCEEDED', '..%2Fusers'),
      forge('OTHER', mangopay.all('payin').at(-1).Id),
    ]);
    expect(mangopay.calls).toEqual([]);

    await deliver(Array(30).fill(forge('PAYIN_NORMAL_SUCCEEDED', mangopay.all('payin').at(-1).Id)));
    expect(mangopay.calls.length).toBeLessThanOrEqual(12);
    expect((await refillOf(refill)).status).toBe('PENDING');

    mangopay.expireWire(refill.reference);
    await loseHooksForAnHour();
    expect((await refillOf(refill)).status).toBe('CANCELLED');
  });

  test('is credited without a hook, even if it was withdrawn', async () => {
    const pending = await owner.run(...refillRequest(euros(300), 'USD'));
    const withdrawn = await owner.run(...refillRequest(euros(200)));
    await owner.run(...call('refillWithdraw', withdrawn));
    for (const { reference } of [pending, withdrawn]) mangopay.receiveWire(reference);
    await loseHooksForAnHour();

    for (const refill of [pending, withdrawn])
      expect((await refillOf(refill)).status).toBe('CONFIRMED');
  });

  test("ties the installation to its provider, and to that provider's account", async () => {
    const { config } = parley.services;

    await expect(startWith(undefined)).rejects.toThrow(
      "holds or awaits money through Mangopay's client parley-test, and can't change to bank transfers",
    );
    await expect(startWith({ ...config.mangopay, clientId: 'other' })).rejects.toThrow(
      "can't change",
    );
    await startWith(config.mangopay);
  });
});

describe('an identity', () => {
  let page;

  test('starts with enrolment, and a page that is left can be opened again', async () => {
    rewardedReport = await submittedReport(tenant);
    await prepare(ada, rewardedReport);
    await startCheck(ada);
    const enrolment = await startCheck(ada);
    expect(new URL(enrolment).searchParams.get('returnUrl')).toBe(
      'https://parley.test/user/payment',
    );

    mangopay.authenticate(enrolment);
    page = await startCheck(ada);
    expect(await comeBack(ada)).toMatchObject({ status: 'LIGHT', identityCheck: null });
    expect(await startCheck(ada)).toBe(page);
    expect(userOf(ada)).toMatchObject({
      PersonType: 'NATURAL',
      UserCategory: 'OWNER',
      Email: `${ada.username}@mail.test`,
      Birthday: Date.UTC(1990, 11, 10) / 1000,
    });
  });

  test("is refused for Mangopay's reasons, and can be tried again", async () => {
    const Reasons = [
      { Type: 'DOCUMENT_HAS_EXPIRED', Value: 'It has expired.' },
      { Type: 'DOCUMENT_FALSIFIED', Value: 'It looks forged.' },
    ];
    mangopay.verify(page, 'REFUSED', [
      { Type: 'IDENTITY_DOCUMENT_VERIFICATION', CheckStatus: 'REFUSED', Reasons },
      { Type: 'IDV_NAME_MATCH_CHECK', CheckStatus: 'REFUSED', Reasons: [] },
    ]);
    await deliver();
    expect((await profileOf(ada)).identityCheck).toEqual({
      status: 'REFUSED',
      refusalReasons: ['EXPIRED', 'OTHER', 'MISMATCHED_DATA'],
      note: 'It has expired.',
    });

    mangopay.verify(await startCheck(ada));
    expect(await comeBack(ada)).toMatchObject({
      status: 'REGULAR',
      identityCheck: { status: 'VALIDATED' },
    });
  });

  test('stays verified after a move, and not after a new name', async () => {
    userOf(ada).FirstName = 'Ada Augusta';
    await ada.run(...call('paymentAddressSet', { input: addressIn('BE') }, 'status'));
    await deliver();
    expect(userOf(ada)).toMatchObject({ CountryOfResidence: 'BE', KYCLevel: 'REGULAR' });

    mangopay.fail(/PUT \/sca\/users/, 'DROP_BEFORE');
    await ada.run(
      ...call('paymentIdentitySet', { input: { ...identity, lastName: 'King' } }, 'status'),
    );
    expect(await ada.outcome(...call('paymentProfileRefresh', {}, 'status'))).toBe(
      'payment.provider_error',
    );
    await mend();
    expect((await comeBack(ada)).status).toBe('LIGHT');

    mangopay.verify(await startCheck(ada));
    await loseHooksForAnHour();
    expect((await profileOf(ada)).status).toBe('REGULAR');
  });

  test('of a business is pending while Mangopay reviews it, and ends when Mangopay says so', async () => {
    await firm.signIn(firm.username);
    await prepare(firm, await submittedReport({ ...tenant, researcher: firm }));
    mangopay.authenticate(await startCheck(firm));
    page = await startCheck(firm);
    mangopay.verify(page, 'REVIEW');
    expect((await comeBack(firm)).identityCheck.status).toBe('PENDING');
    expect(userOf(firm)).toMatchObject({
      PersonType: 'LEGAL',
      LegalPersonType: 'BUSINESS',
      Name: 'Firm SAS',
    });

    mangopay.verify(page);
    await deliver(mangopay.takeHooks().reverse());
    expect((await profileOf(firm)).status).toBe('REGULAR');

    mangopay.downgrade(userOf(firm));
    await loseHooksForAnHour();
    expect(await profileOf(firm)).toMatchObject({
      status: 'LIGHT',
      identityCheck: { status: 'OUT_OF_DATE' },
    });
    mangopay.verify(await startCheck(firm));
  });
});

describe('a bank account', () => {
  const other = { accountNumber: '31926819', bic: 'NWBKGB2L', bankName: 'Bank' };
  const aba = { ...other, type: 'ABA', routingCode: '021000021' };
  const local = (numbers) => ({ LocalBankTransfer: numbers });
  const international = (numbers) => ({ InternationalBankTransfer: numbers });

  test.each([
    ['an IBAN', {}, local({ EUR: { IBAN: 'DE89370400440532013000' } })],
    [
      'an IBAN in dollars',
      { currency: 'USD' },
      international({ AccountNumber: 'DE89370400440532013000' }),
    ],
    [
      'an ABA number',
      { ...aba, currency: 'USD' },
      local({ USD: { AccountNumber: '31926819', ABA: '021000021' } }),
    ],
    [
      'a sort code',
      { ...other, type: 'SORT_CODE', routingCode: '601613' },
      international({ AccountNumber: 'GB29NWBK60161331926819' }),
    ],
    [
      'a BIC',
      { ...other, type: 'OTHER', country: 'JP', bic: 'BOTKJPJT' },
      international({ AccountNumber: '31926819', BIC: 'BOTKJPJT' }),
    ],
  ])('with %s has a recipient until it is removed', async (_, numbers, expected) => {
    const id = await addAccount(numbers);
    const recipient = mangopay.all('rec').at(-1);
    expect(recipient).toMatchObject({ ...expected, IndividualRecipient: { LastName: 'King' } });
    expect(await statusOfAccount(id)).toBe('ACTIVE');

    await ada.run(...call('bankAccountRemove', { id }, 'status'));
    await jobsDone();
    expect(recipient.Status).toBe('DEACTIVATED');
  });

  test('is not confirmed by a page that was opened before it changed', async () => {
    ({ id: account } = await ada.run(...call('bankAccountAdd', { input: ibanAccount() })));
    const stale = await confirm(account);
    const input = ibanAccount({ accountNumber: 'FR1420041010050500013M02606' });
    await ada.run(...call('bankAccountUpdate', { id: account, input }));
    mangopay.authenticate(stale);
    await deliver();
    expect(await statusOfAccount(account)).toBe('PENDING');
    expect(mangopay.all('rec').at(-1).Status).toBe('DEACTIVATED');
  });

  test('is pending again once Mangopay deactivates its recipient', async () => {
    mangopay.authenticate(await confirm(account));
    await loseHooksForAnHour();
    expect(await statusOfAccount(account)).toBe('ACTIVE');

    mangopay.deactivate(mangopay.all('rec').at(-1).Id);
    await loseHooksForAnHour();
    expect(await statusOfAccount(account)).toBe('PENDING');
    mangopay.authenticate(await confirm(account));
  });
});

describe('a payment', () => {
  const transfer = /POST \/transfers$/;
  const keysOf = (route) => new Set(callsTo(route).map(({ key }) => key));

  test('is a transfer for each share, with the fees, and a reversal refunds them all', async () => {
    const id = await submittedReport(tenant);
    await addCollaborator(tenant, id, firm, 30);
    await advance(tenant, id, 'ACCEPT', 'REWARD');
    await jobsDone();

    const moved = mangopay
      .all('xfer')
      .map(({ CreditedFunds, Fees }) => [CreditedFunds.Amount, Fees.Amount]);
    expect(moved.sort()).toEqual([
      [euros(360), euros(90)],
      [euros(700), euros(210)],
    ]);
    await expectSameBalances();

    await reverse(await lastPayment());
    expect(mangopay.fees.EUR).toBe(0);
    await advance(tenant, rewardedReport, 'REWARD');
  });

  test('whose answer is lost is repeated under its key, and the first answer is read', async () => {
    mangopay.fail(transfer, 'DROP_AFTER');
    await payBonus();
    await mend();

    expect(callsTo(transfer).at(-1).status).toBe(409);
    expect(keysOf(transfer).size).toBe(1);
    expect(callsTo(/GET \/responses/)).not.toEqual([]);
  });

  test.each(['DROP_BEFORE', 'DROP_AFTER', 'CRASH_BEFORE', 'CRASH_AFTER'])(
    'moves once after %s and the expiry of its key',
    async (fault) => {
      const before = mangopay.all('xfer').length;
      mangopay.fail(transfer, fault);
      await payBonus();
      await retryJobs();
      await pass(hours(25));
      await mend();
      expect(mangopay.all('xfer')).toHaveLength(before + 1);
    },
  );

  test('that comes back FAILED shows once among the failed jobs, and goes under a new key', async () => {
    mangopay.blocked.add(userOf(ada).Id);
    await payBonus();
    await parley.runChores();
    await jobsDone();
    expect(await failedJobs()).toEqual([
      { task: 'payments.mangopayTransfer', lastError: expect.stringContaining('code 002999') },
    ]);

    mangopay.blocked.clear();
    await retryJobs();
    expect(keysOf(transfer).size).toBe(callsTo(transfer).length);
  });

  test('waits out a 429 without calling, and renews a token that is refused', async () => {
    mangopay.limitFor(600);
    await payBonus();
    parley.clock.advance(minutes(9));
    await retryJobs();
    expect(mangopay.calls.map(({ status }) => status)).toEqual([429]);

    await pass(minutes(2));
    mangopay.revokeTokens();
    await retryJobs();
    expect(mangopay.calls.map(({ status }) => status)).toEqual([429, 401, 200, 200]);
  });

  test('that never went is not sent once it is reversed', async () => {
    mangopay.fail(transfer, 'REFUSE');
    await reverse(await payBonus());
    mangopay.calls.length = 0;
    await mend();
    expect(mangopay.calls).toEqual([]);
  });

  test('that is reversed while its outcome is unknown is refunded once', async () => {
    mangopay.fail(transfer, 'DROP_AFTER');
    await reverse(await payBonus());
    mangopay.mend();
    mangopay.fail(/POST .*refunds/, 'DROP_AFTER');
    await retryJobs();
    await pass(hours(25));
    await mend();
    expect(mangopay.all('refund').map(({ Status }) => Status)).toEqual(Array(3).fill('SUCCEEDED'));
  });
});

describe('a payout', () => {
  const payout = /POST \/payouts/;

  test('waits for its transfers, and stops with its account until it is sent', async () => {
    mangopay.fail(/POST \/transfers/, 'DROP_BEFORE');
    await payBonus();
    await closeMonth();
    const remove = (id) => ada.run(...call('bankAccountRemove', { id }, 'status'));
    const mistaken = await addAccount();
    const stopped = await payOut(mistaken);
    await remove(mistaken);
    expect((await payoutOf(stopped)).status).toBe('FAILED');

    const removed = await addAccount();
    const recipient = mangopay.all('rec').at(-1);
    const reference = await payOut(removed);
    expect((await payoutOf(reference)).status).toBe('PENDING');
    expect(callsTo(payout)).toEqual([]);

    await mend();
    await remove(removed);
    await jobsDone();
    expect(sentUnder(stopped)).toEqual([]);
    expect((await payoutOf(reference)).status).toBe('SENT');
    expect(sentUnder(reference)).toMatchObject([{ RecipientId: recipient.Id }]);
    expect(recipient.Status).toBe('ACTIVE');

    mangopay.failPayout(reference, 'The bank is closed.');
    await deliver();
    expect(await payoutOf(reference)).toEqual({
      status: 'FAILED',
      failureReason: 'The bank is closed.',
    });
    expect(recipient.Status).toBe('DEACTIVATED');
  });

  test('that Mangopay refuses fails, and the money stays', async () => {
    mangopay.fail(payout, 'REFUSE');
    expect((await payoutOf(await payOut())).status).toBe('FAILED');
    mangopay.mend();
  });

  test("of an organization's balance is left to the admins", async () => {
    const { currency, ...numbers } = ibanAccount();
    const destination = { ...numbers, holder: { name: 'Acme SA', ...addressIn('FR') } };
    const input = {
      amount: euros(5),
      currency,
      destination,
      reason: 'Unused.',
      idempotencyKey: randomUUID(),
    };
    const organizationId = tenant.organization.id;
    const { id, isManual } = await admin.run(
      ...call('walletRefund', { organizationId, input }, 'id isManual'),
    );
    await parley.runChores();

    expect(isManual).toBe(true);
    expect(callsTo(payout)).toEqual([]);
    await admin.run(...call('payoutMarkReturned', { id, reason: 'Not sent.' }));
  });

  test('is returned although its hooks come in the wrong order', async () => {
    const reference = await payOut();
    mangopay.sendPayout(reference);
    mangopay.returnPayout(reference, 'No such account.');
    for (const hook of mangopay.takeHooks().reverse()) await deliver([hook]);
    expect(await payoutOf(reference)).toEqual({
      status: 'RETURNED',
      failureReason: 'No such account.',
    });
  });

  test('is paid, then returned, with no hook at all', async () => {
    const reference = await payOut();
    mangopay.sendPayout(reference);
    await loseHooksForAnHour();
    expect((await payoutOf(reference)).status).toBe('PAID');
    await expectSameBalances();

    mangopay.returnPayout(reference, 'The account is closed.');
    await loseHooksForAnHour();
    expect((await payoutOf(reference)).status).toBe('RETURNED');
  });

  test('whose answer is lost for over a day goes once, and no forged hook settles it', async () => {
    mangopay.fail(payout, 'DROP_AFTER');
    const reference = await payOut();
    await pass(hours(25));
    await mend();
    const [{ Id }, ...others] = sentUnder(reference);
    expect(others).toEqual([]);

    const types = ['PAYOUT_NORMAL_SUCCEEDED', 'PAYOUT_NORMAL_FAILED', 'PAYOUT_REFUND_SUCCEEDED'];
    await deliver(types.map((type) => `/mangopay/hook?EventType=${type}&RessourceId=${Id}`));
    expect((await payoutOf(reference)).status).toBe('SENT');

    mangopay.sendPayout(reference);
    await deliver();
    expect((await payoutOf(reference)).status).toBe('PAID');
    expect(sentUnder(reference)[0].CreditedFunds.Amount).toBe(euros(1_800));
  });

  test('waits while its researcher is suspended', async () => {
    mangopay.fail(/POST \/transfers/, 'DROP_BEFORE');
    await payBonus();
    await closeMonth();
    const reference = await payOut();
    await admin.run(...call('userSuspend', { id: ada.id, reason: 'The account may be stolen.' }));
    await mend();
    expect(sentUnder(reference)).toEqual([]);

    await admin.run(...call('userReinstate', { id: ada.id }));
    await parley.runChores();
    expect(sentUnder(reference)).toHaveLength(1);
  });
});

test('the log holds no secret and nothing personal', () => {
  const log = JSON.stringify(parley.logs);
  expect(log).toContain('A call to Mangopay failed');
  expect(log).not.toMatch(/mangopay-api-key|token-\d|Lovelace|@mail\.test|DE8937|rue des|Not for/);
});
