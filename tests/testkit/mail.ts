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

/** The token of the latest link that was mailed to an address. */
export async function tokenMailedTo(parley, recipient) {
  const letters = await mailTo(parley, recipient);
  return letters.map(({ action }) => /[\w-]{43}$/.exec(action?.path)?.[0]).findLast(Boolean);
}

/** The letters that `act` brings each of these people. */
export async function mailFrom(parley, act, people) {
  const read = () =>
    Promise.all(people.map(({ username }) => mailTo(parley, `${username}@mail.test`)));
  const before = await read();
  await act();
  return (await read()).map((letters, index) => letters.slice(before[index].length));
}

export const subjectsFrom = async (parley, act, people) =>
  (await mailFrom(parley, act, people)).map((letters) => letters.map(({ subject }) => subject));
