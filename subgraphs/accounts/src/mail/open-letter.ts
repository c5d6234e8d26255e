import {
  found,
  mails,
  readLetter,
  Refusal,
  requireConfirmedPassword,
  viewerId,
  type Context,
} from '@parley/kit';
import { eq } from 'drizzle-orm';
import { actionsOnMail } from './mail.policy';

export async function openLetter(ctx: Context, id: string) {
  const mail = found(await ctx.db.select().from(mails).where(eq(mails.id, id)));
  if (!actionsOnMail(ctx, mail).includes('READ')) throw new Refusal('FORBIDDEN');
  requireConfirmedPassword(ctx);

  ctx.log.info({ mailId: id, adminId: viewerId(ctx) }, 'An admin read a letter');
  return readLetter(ctx, mail);
}
