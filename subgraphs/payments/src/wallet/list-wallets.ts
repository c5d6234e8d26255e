import { listLoader, loader, type Context } from '@parley/kit';
import type { Currency } from '@parley/schema';
import { organizationFacts, userFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';
import { walletOf } from '../ledger/account';
import { accounts } from '../ledger/ledger.table';
import type { Wallet } from './wallet.type';

const loadAccounts = listLoader(
  ({ db }, ids) =>
    db.select().from(accounts).where(inArray(accounts.ownerId, ids)).orderBy(accounts.currency),
  (account) => account.ownerId ?? '',
);

const loadUser = loader(({ db }, ids) =>
  db.select().from(userFacts).where(inArray(userFacts.id, ids)),
);

const loadOrganization = loader(({ db }, ids) =>
  db.select().from(organizationFacts).where(inArray(organizationFacts.id, ids)),
);

export async function userWallets(ctx: Context, id: string) {
  const user = await loadUser(ctx, id);
  return user?.kind === 'RESEARCHER' ? walletsOf(ctx, id, 'EUR') : [];
}

export async function organizationWallets(ctx: Context, id: string) {
  const organization = await loadOrganization(ctx, id);
  return organization ? walletsOf(ctx, id, organization.currency) : [];
}

/** The wallet in the owner's own currency comes first, even before any money has reached it. */
async function walletsOf(ctx: Context, ownerId: string, own: Currency): Promise<Wallet[]> {
  const opened = await loadAccounts(ctx, ownerId);
  const balances = new Map([[own, 0]]);
  for (const { currency, balance } of opened) balances.set(currency, balance);

  return [...balances].map(([currency, amount]) => ({
    id: walletOf(ownerId, currency).id,
    balance: { amount, currency },
  }));
}
