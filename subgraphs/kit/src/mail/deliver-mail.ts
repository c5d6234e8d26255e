import { and, eq } from 'drizzle-orm';
import { createTransport } from 'nodemailer';
import { z } from 'zod';
import { seconds } from '../clock';
import { isLoopback } from '../config/outside-services';
import { defineJob } from '../jobs/job';
import { codeOf } from '../log';
import { mails } from './mail.table';
import { readLetter } from './read-letter';
import { renderLetter } from './render-letter';

const smtpRefusal = z.object({ code: z.string(), responseCode: z.int() });

/** Hands a queued mail to the SMTP server. The queue tries again unless it is refused for good. */
export const deliverMail = defineJob(
  'kit.deliverMail',
  z.object({ mailId: z.string() }),
  async (ctx, { mailId }) => {
    const isWaiting = and(eq(mails.id, mailId), eq(mails.status, 'QUEUED'));
    const record = (outcome: Partial<typeof mails.$inferInsert>) =>
      ctx.db.update(mails).set(outcome).where(isWaiting);

    const [mail] = await ctx.db.select().from(mails).where(isWaiting);
    const letter = mail && readLetter(ctx, mail);
    if (!mail || !letter) return;
    const { smtp, publicUrl } = ctx.config;
    if (!smtp || !publicUrl) throw new Error('This process has no PARLEY_SMTP_URL.');

    const failure = await connect(smtp.url)
      .sendMail({
        ...renderLetter(letter, mail.locale, publicUrl),
        from: { name: 'Parley', address: smtp.from },
        to: { name: '', address: mail.recipient },
        // The same on every try, so that a mail which did arrive is seen as a repeat.
        messageId: `<${mail.id}@${new URL(publicUrl).hostname}>`,
        headers: { 'auto-submitted': 'auto-generated' },
      })
      .then(() => undefined, describeFailure);

    if (!failure) {
      await record({ status: 'SENT', sentAt: ctx.clock.now(), letter: null, failure: null });
      return;
    }
    await record({ failure: failure.code, status: failure.isFinal ? 'FAILED' : 'QUEUED' });
    if (!failure.isFinal) throw new Error(`The mail was not sent: ${failure.code}.`);
    ctx.log.warn({ mailId, failure: failure.code }, 'Mail refused');
  },
);

/** The server's own words are left out: they can quote the mail. A wrong login can be mended. */
function describeFailure(error: unknown) {
  const refusal = smtpRefusal.safeParse(error).data;
  if (!refusal) return { code: codeOf(error), isFinal: false };
  const { code, responseCode } = refusal;
  const isAboutTheMail = code === 'EENVELOPE' || code === 'EMESSAGE';
  return { code: `${code} ${responseCode}`, isFinal: isAboutTheMail && responseCode >= 500 };
}

function connect(url: string) {
  const { protocol, hostname, port, username, password } = new URL(url);
  const secure = protocol === 'smtps:';
  return createTransport({
    host: hostname.replaceAll(/[[\]]/g, ''),
    port: Number(port) || (secure ? 465 : 587),
    secure,
    // Links in mail open accounts, so they cross no network in the clear.
    requireTLS: !isLoopback(hostname),
    ignoreTLS: isLoopback(hostname),
    ...(username && {
      auth: { user: decodeURIComponent(username), pass: decodeURIComponent(password) },
    }),
    connectionTimeout: seconds(10),
    greetingTimeout: seconds(10),
    socketTimeout: seconds(30),
  });
}
