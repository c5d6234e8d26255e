import {
  check,
  emit,
  found,
  newId,
  only,
  Refusal,
  requireConfirmedPassword,
  viewerId,
  type Context,
} from '@parley/kit';
import {
  bankAccountRules,
  limits,
  postalAddressRules,
  tidyBankNumbers,
  type BankAccountDetails,
} from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { lockPayee, requireActiveKyc, supplierOf } from '../payee/payee';
import type { PayeeRow } from '../payee/payee.table';
import { stopPayoutsTo } from '../payout/stop-payouts';
import { providerOf } from '../provider/provider-of';
import { bankAccounts } from './bank-account.table';
import { sealDestination } from './destination';

const isViewers = (ctx: Context, id: string) =>
  and(eq(bankAccounts.id, id), eq(bankAccounts.researcherId, viewerId(ctx)));

export const requireBankAccount = async (ctx: Context, id: string) =>
  found(await ctx.db.select().from(bankAccounts).where(isViewers(ctx, id)));

type Change = 'bank-account-added' | 'bank-account-changed' | 'bank-account-removed';

/** Each change needs the password, and its event mails the researcher a notice. */
function changeBankAccount<Result>(
  ctx: Context,
  type: Change,
  id: string,
  change: (payee: PayeeRow) => Promise<Result>,
) {
  requireConfirmedPassword(ctx);
  return ctx.transaction(async () => {
    const result = await change(await lockPayee(ctx, viewerId(ctx)));
    await stopPayoutsTo(ctx, id);
    await emit(ctx, { type, subjectId: viewerId(ctx), bankAccountId: id });
    await providerOf(ctx).follow(ctx, { type: 'BANK_ACCOUNT', id });
    return result;
  });
}

function columnsOf(ctx: Context, id: string, payee: PayeeRow, details: BankAccountDetails) {
  const supplier = supplierOf(payee);
  if (!supplier) throw new Refusal('BILLING_ADDRESS_MISSING');
  const holder = details.holder ?? { name: supplier.name, ...postalAddressRules.parse(supplier) };
  return {
    status: providerOf(ctx).isRunByAdmins ? 'ACTIVE' : 'PENDING',
    currency: details.currency,
    isOwn: !details.holder,
    sealedDestination: sealDestination(ctx, id, { ...tidyBankNumbers(details), holder }),
  } as const;
}

export function addBankAccount(ctx: Context, input: BankAccountDetails) {
  const details = check(bankAccountRules, input);
  const id = newId('bka');
  return changeBankAccount(ctx, 'bank-account-added', id, async (payee) => {
    await requireActiveKyc(ctx, payee.id);
    const held = await ctx.db.$count(bankAccounts, eq(bankAccounts.researcherId, payee.id));
    if (held >= limits.bankAccounts) throw new Refusal('TOO_MANY_BANK_ACCOUNTS');

    const row = { id, researcherId: payee.id, createdAt: ctx.clock.now() };
    const columns = columnsOf(ctx, id, payee, details);
    return only(
      await ctx.db
        .insert(bankAccounts)
        .values({ ...row, ...columns })
        .returning(),
    );
  });
}

export function updateBankAccount(ctx: Context, id: string, input: BankAccountDetails) {
  const details = check(bankAccountRules, input);
  return changeBankAccount(ctx, 'bank-account-changed', id, async (payee) => {
    await requireBankAccount(ctx, id);
    const columns = columnsOf(ctx, id, payee, details);
    return only(
      await ctx.db.update(bankAccounts).set(columns).where(isViewers(ctx, id)).returning(),
    );
  });
}

export const removeBankAccount = (ctx: Context, id: string) =>
  changeBankAccount(ctx, 'bank-account-removed', id, async (payee) => {
    found(await ctx.db.delete(bankAccounts).where(isViewers(ctx, id)).returning());
    return payee;
  });
