import { mails, readLetter } from '@parley/kit';
import { eq } from 'drizzle-orm';

/** What the outbox holds for an address once the jobs have run, oldest first. */
export async function mailTo(parley, recipient) {
  await parley.jobsDone();
  const { db } = parley.services;
  const kept = await db
    .select()
    .from(mails)
    .where(eq(mails.recipient, recipient))
    .orderBy(mails.id);
  return kept.map((mail) => readLetter(parley.services, mail));
}

/** The token at the end of the link in the latest mail to an address. */
export async function tokenMailedTo(parley, recipient) {
  return (await mailTo(parley, recipient)).at(-1).action.path.split('/').at(-1);
}
