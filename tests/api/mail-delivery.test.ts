import { days, mails, queueMail, serviceContext } from '@parley/kit';
import { eq, sql } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import { useParley } from '../testkit/parley';
import { startSmtpServer } from '../testkit/smtp';

let smtp;
const parley = useParley(async () => (smtp = await startSmtpServer()).settings);
afterAll(() => smtp.stop());

async function send(key, subject = 'Hello') {
  const letter = { subject, paragraphs: ['Text'], action: { label: 'Open', path: '/x/s3cret' } };
  const mail = { key, recipient: 'zoe@mail.test', locale: 'en-GB', letter };
  await queueMail(serviceContext(parley.services, null), mail);
  await parley.jobsDone();
}

const stored = async (key) =>
  (await parley.services.db.select().from(mails).where(eq(mails.key, key)))[0];

test('a mail goes out once for its key, in text and HTML, and its letter is then erased', async () => {
  await send('once', 'Hello\r\nBcc: thief@mail.test');
  await send('once');

  expect(smtp.received).toHaveLength(1);
  const [message] = smtp.received;
  expect(message).toMatch(/^From: Parley <no-reply@parley.test>$/m);
  expect(message).toMatch(/text\/plain[^]+https:\/\/parley.test\/x\/s3cret[^]+text\/html/);
  expect(message.split('\n\n')[0]).not.toMatch(/^Bcc:/m);
  expect(await stored('once')).toMatchObject({ status: 'SENT', letter: null });
});

test('a passing refusal is tried again', async () => {
  smtp.refusals.push('451 try later');
  await send('later');
  expect(JSON.stringify(parley.logs)).toContain('The mail was not sent: EENVELOPE 451.');

  await parley.services.db.execute(
    sql`select graphile_worker.reschedule_jobs(array(select id from graphile_worker.jobs), now())`,
  );
  await expect.poll(() => stored('later')).toMatchObject({ status: 'SENT', failure: null });
});

test("a lasting refusal is not, and the server's words stay out of the log", async () => {
  smtp.refusals.push('550 zoe@mail.test is unknown');
  await send('never');
  expect(await stored('never')).toMatchObject({ status: 'FAILED', failure: 'EENVELOPE 550' });
  expect(JSON.stringify(parley.logs)).not.toMatch(/zoe@|s3cret/);
});

test('a scheduled chore forgets a mail after 30 days', async () => {
  const scheduled = sql`graphile_worker._private_known_crontabs`;
  expect(await parley.services.db.$count(scheduled, sql`identifier = 'kit.forgetOldMail'`)).toBe(1);
  await send('old');
  parley.clock.advance(days(30) + 1);
  await send('new');
  await parley.runChores();
  expect([await stored('old'), await stored('new')]).toMatchObject([undefined, { key: 'new' }]);
});
