import { Refusal, type Context } from '@parley/kit';
import type { Locale } from '@parley/schema';
import { changeEmail } from '../email/change-email';
import { insertUser, userWithEmail } from '../user/create-user';
import { lockUser } from '../user/update-user';
import { isManaged } from '../user/user.table';
import { requireExpected, type Word } from './admission';
import { saveIdentity, userKnownAs } from './identity';
import { freeUsername, fullNameIn } from './newcomer';
import type { Claims } from './openid';

/** The account that a provider's word is about, made if it is new. Only a subject counts as a link. */
export async function memberVouchedFor(
  ctx: Context,
  word: Word,
  { claims, locale }: { claims: Claims; locale: Locale },
) {
  const { identity, email } = word;
  const candidate = (await userKnownAs(ctx, identity)) ?? (await userWithEmail(ctx, email));
  await requireExpected(ctx, candidate, word);

  return ctx.transaction(async () => {
    await ctx.lock(`subject:${identity.organizationId}:${identity.subject}`);
    const known = await userKnownAs(ctx, identity);
    const holder = await userWithEmail(ctx, email);

    if (known) {
      if (!holder && isManaged(await lockUser(ctx, known.id)))
        await changeEmail(ctx, known.id, email);
      return { user: known, isLinked: true };
    }
    if (holder) {
      if (holder.kind !== 'CUSTOMER') throw new Refusal('CUSTOMERS_ONLY');
      if (isManaged(holder)) throw new Refusal('PASSWORD_NEEDED');
      return { user: holder, isLinked: false };
    }

    const fullName = fullNameIn(claims);
    const username = await freeUsername(ctx, [claims.preferred_username, fullName], 'member');
    const account = { username, fullName, email, locale, passwordHash: null };
    const user = await insertUser(ctx, { ...account, kind: 'CUSTOMER' });
    await saveIdentity(ctx, user.id, identity);
    return { user, isLinked: true };
  });
}
