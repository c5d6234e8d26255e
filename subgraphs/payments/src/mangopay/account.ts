import { readInstallationFact, writeInstallationFact, type Context } from '@parley/kit';
import { registerHooks } from './hooks';
import {
  mangopayPayouts,
  mangopayRecipients,
  mangopayRequests,
  mangopayTransfers,
  mangopayUsers,
} from './mangopay.table';

/** A client can have the same id in the sandbox as in production, and nothing else in common. */
export function mangopayAccountOf({ config: { mangopay } }: Context) {
  if (!mangopay) return null;
  const isSandbox = new URL(mangopay.url).hostname.includes('sandbox');
  return `Mangopay's ${isSandbox ? 'sandbox ' : ''}client ${mangopay.clientId}`;
}

const tables = [
  mangopayPayouts,
  mangopayRecipients,
  mangopayTransfers,
  mangopayUsers,
  mangopayRequests,
];

/** Forgets the ids that another account gave, and has this one send its hooks here. */
export async function openMangopayAccount(ctx: Context, account: string) {
  if ((await readInstallationFact(ctx, 'mangopay account')) !== account) {
    for (const table of tables) await ctx.db.delete(table);
    await writeInstallationFact(ctx, 'mangopay account', account);
  }
  await registerHooks.queue(ctx);
}
