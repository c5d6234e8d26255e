import { printLocale, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { failPayout } from './close-payout';
import { payouts } from './payout.table';

const reasons = {
  'en-GB': 'Its bank account was changed or removed before it was sent.',
  'fr-FR': 'Son compte bancaire a été modifié ou supprimé avant l’envoi.',
};

/** Whoever removes a thief's account, or corrects their own, doesn't want money to go to the old one. */
export async function stopPayoutsTo(ctx: Context, bankAccountId: string) {
  const waiting = await ctx.db
    .select({ id: payouts.id })
    .from(payouts)
    .where(and(eq(payouts.bankAccountId, bankAccountId), eq(payouts.status, 'PENDING')))
    .orderBy(payouts.id)
    .for('update');
  for (const { id } of waiting)
    await failPayout(ctx, id, reasons[await printLocale(ctx, undefined)]);
}
