import { found, only, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { bankAccounts } from '../bank-account/bank-account.table';
import { destinationOf } from '../bank-account/destination';
import { lockPayee } from '../payee/payee';
import { pendingAction, resource } from './answers';
import { authenticationPage, enrolmentPage } from './authentication';
import { create } from './create-once';
import { mangopayRecipients } from './mangopay.table';
import { recipientDetails } from './recipient-details';
import { readCurrentRecipients, retireRecipients } from './recipients';
import { registerOwner } from './users';

/** Gives the page where the researcher goes on, or null if the account needs nothing more. */
export async function registerRecipient(ctx: Context, bankAccountId: string) {
  const readAccount = async () =>
    found(await ctx.db.select().from(bankAccounts).where(eq(bankAccounts.id, bankAccountId)));
  const { researcherId } = await readAccount();
  const user = await registerOwner(ctx, researcherId);
  const enrolment = await enrolmentPage(ctx, user);
  if (enrolment) return enrolment;
  await readCurrentRecipients(ctx, researcherId);

  // A recipient's page is given only once, so each try takes a new recipient.
  const attempt = await ctx.transaction(async () => {
    const { identity } = await lockPayee(ctx, researcherId);
    const account = await readAccount();
    if (account.status === 'ACTIVE') return null;

    await retireRecipients(ctx, bankAccountId);
    const { id } = only(
      await ctx.db
        .insert(mangopayRecipients)
        .values({ researcherId, bankAccountId, status: 'PENDING' })
        .returning(),
    );
    return { id, body: recipientDetails(account.currency, destinationOf(ctx, account), identity) };
  });
  if (!attempt) return null;

  const created = await create(ctx, 'RECIPIENT', attempt.id, {
    path: `/users/${user.remoteId}/recipients`,
    body: attempt.body,
    schema: pendingAction.extend(resource.shape),
  });
  const page = authenticationPage(ctx, created);
  if (!page) await readCurrentRecipients(ctx, researcherId);
  return page;
}
