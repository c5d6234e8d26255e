import { sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { RewardReportDocument } from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { acceptedReport } from '../testkit/reports';
import { createTenant, euros } from '../testkit/tenant';

const parley = useParley();
beforeAll(async () => {
  const tenant = await createTenant(parley);
  const id = await acceptedReport(tenant);
  await tenant.owner.run(RewardReportDocument, { id, amount: euros(1_000), key: 'k' });
});

const transfer = (key, currency = 'EUR') =>
  `insert into payments.transfers (id, key, kind, currency, created_at)
   values ('t', ${key}, 'REFILL', '${currency}', now())`;
const entry = (account, amount) =>
  `insert into payments.entries (id, transfer_id, account_id, amount)
   values ('${account}', 't', '${account}', ${amount})`;

test('a reward leaves every account right, and their sum at zero', async () => {
  const accounts = await parley.services.db
    .select({ kind: sql`kind`, balance: sql`balance::int` })
    .from(sql`payments.accounts`)
    .orderBy(sql`balance`);

  expect(accounts).toEqual([
    { kind: 'BANK', balance: euros(-50_000) },
    { kind: 'VAT', balance: euros(50) },
    { kind: 'FEES', balance: euros(250) },
    { kind: 'WALLET', balance: euros(1_000) },
    { kind: 'WALLET', balance: euros(48_700) },
  ]);
});

test.each([
  ['changing an entry', ['update payments.entries set amount = 1'], 'append-only'],
  ['deleting an entry', ['delete from payments.entries'], 'append-only'],
  ['emptying the entries', ['truncate payments.entries'], 'append-only'],
  ['changing a transfer', ['update payments.transfers set rates = null'], 'append-only'],
  ['setting a balance', ['update payments.accounts set balance = 1'], 'append-only'],
  [
    'an account that opens with money',
    [`insert into payments.accounts values ('a', 'WALLET', 'x', 'EUR', 1)`],
    'append-only',
  ],
  [
    'an unbalanced transfer',
    [transfer(`'k'`), entry('bank_eur', -1), entry('fees_eur', 2)],
    'sum to zero',
  ],
  [
    'an overdraft',
    [transfer(`'k'`), entry('fees_eur', -25_001), entry('bank_eur', 25_001)],
    'accounts_no_overdraft',
  ],
  [
    'a mix of currencies',
    [transfer(`'k'`, 'USD'), entry('bank_eur', -1)],
    'currency of its transfer',
  ],
  [
    'a repeated key',
    [transfer('(select min(key) from payments.transfers)')],
    'transfers_key_unique',
  ],
])('the database itself refuses %s', async (_name, statements, reason) => {
  const { db, transaction } = parley.services;
  const error = await transaction(async () => {
    for (const statement of statements) await db.execute(sql.raw(statement));
  }).catch((thrown) => thrown.cause ?? thrown);

  expect(error?.message).toContain(reason);
});
