import { defineConsumer, queueMail, type Context } from '@parley/kit';
import { and, eq, isNull } from 'drizzle-orm';
import { userWithEmail } from '../user/create-user';
import { mailUser } from '../user/mail-user';
import type { UserRow } from '../user/user.table';
import { mintToken } from './link';
import { addressInUseMail, linkMails, noPasswordMail } from './link.mail';
import { links, type LinkPurpose, type LinkRow } from './link.table';

const forFreeAddresses: LinkPurpose[] = [
  'RESEARCHER_SIGN_UP',
  'ORGANIZATION_SIGN_UP',
  'INVITED_SIGN_UP',
  'ADMIN_SIGN_UP',
  'EMAIL_CHANGE',
];

/** Whether an address has an account is looked up only here, and told only to that address. */
export const mailLink = defineConsumer('accounts.mailLink', ['link-requested'], (ctx, event) =>
  ctx.transaction(async () => {
    const [link] = await ctx.db
      .select()
      .from(links)
      .where(and(eq(links.id, event.subjectId), isNull(links.tokenHash)))
      .for('update');
    if (!link?.email) return;
    const user = await userWithEmail(ctx, link.email);

    if (link.purpose === 'PASSWORD_RESET') await answerReset(ctx, link, user);
    else if (user && forFreeAddresses.includes(link.purpose)) {
      await discard(ctx, link);
      await mailUser(ctx, { key: link.id, user }, addressInUseMail, user);
    } else await send(ctx, link, link.email);
  }),
);

async function answerReset(ctx: Context, link: LinkRow, user: UserRow | undefined) {
  if (!user || user.suspendedAt) return discard(ctx, link);
  if (user.issuer !== null) {
    await discard(ctx, link);
    return mailUser(ctx, { key: link.id, user }, noPasswordMail, user);
  }

  // To the account's own spelling of its address: one that merely folds to it may be another's.
  const { id: userId, email } = user;
  await ctx.db.update(links).set({ userId, email }).where(eq(links.id, link.id));
  await send(ctx, { ...link, userId, locale: user.locale ?? link.locale }, email);
}

async function send(ctx: Context, { id, purpose, userId, locale }: LinkRow, recipient: string) {
  const letter = linkMails[purpose][locale](await mintToken(ctx, id));
  await queueMail(ctx, { key: id, recipient, userId, locale, letter });
}

async function discard({ db }: Context, { id }: LinkRow) {
  await db.delete(links).where(eq(links.id, id));
}
