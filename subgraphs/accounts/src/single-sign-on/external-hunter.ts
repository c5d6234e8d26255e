import { Refusal, type Context } from '@parley/kit';
import { emailAddress } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { changeEmail } from '../email/change-email';
import { insertUser, userWithEmail } from '../user/create-user';
import { users } from '../user/user.table';
import { freeUsername, fullNameIn } from './newcomer';
import type { Claims } from './openid';

/**
 * The researcher whom a provider vouches for, made at their first visit. Only the subject finds an
 * account: matching by address would let the provider open any account here.
 */
export function externalHunterOf(ctx: Context, issuer: string, claims: Claims) {
  const { sub: subject } = claims;
  const email = claims.email_verified ? emailAddress.safeParse(claims.email).data : undefined;

  return ctx.transaction(async () => {
    await ctx.lock(`subject:${issuer}:${subject}`);
    const [known] = await ctx.db
      .select()
      .from(users)
      .where(and(eq(users.issuer, issuer), eq(users.subject, subject)));
    const isEmailFree = email !== undefined && !(await userWithEmail(ctx, email));

    if (known) {
      if (isEmailFree) await changeEmail(ctx, known.id, email);
      return known;
    }

    if (email === undefined) throw new Refusal('SINGLE_SIGN_ON_EMAIL_UNVERIFIED');
    if (!isEmailFree) throw new Refusal('SINGLE_SIGN_ON_EMAIL_TAKEN');
    return insertUser(ctx, {
      kind: 'RESEARCHER',
      issuer,
      subject,
      email,
      username: await freeUsername(ctx, [claims.preferred_username], 'hunter'),
      fullName: fullNameIn(claims),
      ...(claims.locale?.startsWith('fr') && { locale: 'fr-FR' }),
    });
  });
}
