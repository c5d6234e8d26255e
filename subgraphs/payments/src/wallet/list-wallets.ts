import {
  hasPermission,
  listLoader,
  loader,
  loadOrganizationFacts,
  viewerId,
  viewerKind,
  type Context,
} from '@parley/kit';
import { currencies, type Currency } from '@parley/schema';
import { programFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';
import { walletOf, type Account } from '../ledger/account';
import { accounts } from '../ledger/ledger.table';

export type WalletRef = ReturnType<typeof walletOf>;

const loadAccount = loader(({ db }, ids) =>
  db.select().from(accounts).where(inArray(accounts.id, ids)),
);

export const balanceOf = async (ctx: Context, { id }: Account) =>
  (await loadAccount(ctx, id))?.balance ?? 0;

export const isOrganizations = async (ctx: Context, { ownerId }: WalletRef) =>
  (await loadOrganizationFacts(ctx, ownerId)) !== null;

const loadProgramCurrencies = listLoader(
  ({ db }, ids) =>
    db
      .selectDistinct({ id: programFacts.organizationId, currency: programFacts.currency })
      .from(programFacts)
      .where(inArray(programFacts.organizationId, ids)),
  ({ id }) => id,
);

/** Those in the currencies that the owner needs come first, even before any money has reached them. */
async function walletsOf(ctx: Context, ownerId: string, needed: Currency[]) {
  const opened = await Promise.all(
    currencies.map((currency) => loadAccount(ctx, walletOf(ownerId, currency).id)),
  );
  const held = opened.flatMap((account) => account?.currency ?? []);
  return [...new Set([...needed, ...held])].map((currency) => walletOf(ownerId, currency));
}

export const viewersWallets = async (ctx: Context) =>
  (await viewerKind(ctx)) === 'RESEARCHER'
    ? walletsOf(ctx, viewerId(ctx), [ctx.config.currencies[0]])
    : [];

export async function organizationWallets(ctx: Context, id: string) {
  const [organization, programs] = await Promise.all([
    loadOrganizationFacts(ctx, id),
    loadProgramCurrencies(ctx, id),
  ]);
  if (!organization) return [];
  return walletsOf(
    ctx,
    id,
    [organization, ...programs].map(({ currency }) => currency),
  );
}

/** A researcher's wallet is theirs alone. An organization's is for those who may see it. */
export async function loadWallet(ctx: Context, id: string): Promise<WalletRef | null> {
  const ownerId = id.slice('wal_'.length, -'_eur'.length);
  const wallet = currencies.map((one) => walletOf(ownerId, one)).find((one) => one.id === id);
  if (!wallet) return null;
  const isOwn = ownerId === viewerId(ctx) && (await viewerKind(ctx)) === 'RESEARCHER';
  return isOwn || (await hasPermission(ctx, ownerId, 'wallet:view')) ? wallet : null;
}
