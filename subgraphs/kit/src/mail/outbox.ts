import type { Locale } from '@parley/schema';
import { lt } from 'drizzle-orm';
import { days, later } from '../clock';
import type { Context } from '../context';
import { defineChore } from '../jobs/job';
import { deliverMail } from './deliver-mail';
import type { Letter } from './letter';
import { mails, placeOfLetter } from './mail.table';

interface Mail {
  /** The same key never makes a second mail, so a consumer may run twice. */
  key: string;
  recipient: string;
  userId?: string | null;
  locale: Locale;
  letter: Letter;
}

export function queueMail(ctx: Context, { letter, ...mail }: Mail) {
  return ctx.transaction(async () => {
    const [queued] = await ctx.db
      .insert(mails)
      .values({
        ...mail,
        subject: letter.subject,
        letter: ctx.vault.seal(placeOfLetter(mail.key), JSON.stringify(letter)),
        status: ctx.config.smtp ? 'QUEUED' : 'KEPT',
        createdAt: ctx.clock.now(),
      })
      .onConflictDoNothing()
      .returning();
    if (queued?.status === 'QUEUED') await deliverMail.enqueue(ctx, { mailId: queued.id });
  });
}

export const forgetOldMail = defineChore('kit.forgetOldMail', async ({ db, clock }) => {
  await db.delete(mails).where(lt(mails.createdAt, later(clock.now(), -days(30))));
});
