import type { Context } from '@parley/kit';
import type { Currency } from '@parley/schema';
import { walletOf } from '../ledger/account';
import { resource } from './answers';
import { create, searchList } from './create-once';
import { remoteIdOf } from './requests';
import type { User } from './users';

async function openWallet(ctx: Context, user: User, currency: Currency, isReadable: boolean) {
  const { id } = walletOf(user.id, currency);
  const known = await remoteIdOf(ctx, 'WALLET', id);
  if (known) return known;

  const { Id } = await create(ctx, 'WALLET', id, {
    path: '/wallets',
    body: { Owners: [user.remoteId], Currency: currency, Description: `Parley ${currency}` },
    schema: resource,
    ...(isReadable && {
      home: '/wallets',
      search: (tag: string) => searchList(ctx, `/users/${user.remoteId}/wallets`, tag),
    }),
  });
  // Of two that were asked for across a key's expiry, only the stored one is ever used.
  return (await remoteIdOf(ctx, 'WALLET', id)) ?? Id;
}

export const payerWallet = (ctx: Context, user: User, currency: Currency) =>
  openWallet(ctx, user, currency, true);

/** Only its owner may read it, so one whose answer was lost for a day stays there, empty. */
export const ownerWallet = (ctx: Context, user: User, currency: Currency) =>
  openWallet(ctx, user, currency, false);
