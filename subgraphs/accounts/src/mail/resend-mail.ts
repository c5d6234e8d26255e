import { deliverMail, found, mails, only, Refusal, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { actionsOnMail } from './mail.policy';

export function resendMail(ctx: Context, id: string) {
  const isMail = eq(mails.id, id);
  return ctx.transaction(async () => {
    const mail = found(await ctx.db.select().from(mails).where(isMail).for('update'));
    if (['QUEUED', 'SENT'].includes(mail.status)) throw new Refusal('ALREADY_HANDLED');
    if (!actionsOnMail(ctx, mail).includes('RESEND')) throw new Refusal('FORBIDDEN');

    const change = { status: 'QUEUED', failure: null } as const;
    const queued = only(await ctx.db.update(mails).set(change).where(isMail).returning());
    await deliverMail.enqueue(ctx, { mailId: id });
    return queued;
  });
}
