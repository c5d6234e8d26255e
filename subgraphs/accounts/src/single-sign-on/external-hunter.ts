import { randomInt } from 'node:crypto';
import { Refusal, type Context } from '@parley/kit';
import { emailAddress, namePart, username } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { changeEmail } from '../email/change-email';
import { insertUser, isUsernameTaken, userWithEmail } from '../user/create-user';
import { users } from '../user/user.table';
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
    const name = claims.name ?? [claims.given_name, claims.family_name].join(' ');
    return insertUser(ctx, {
      kind: 'RESEARCHER',
      issuer,
      subject,
      email,
      username: await freeUsername(ctx, claims.preferred_username),
      fullName: namePart.safeParse(name).data ?? '',
      ...(claims.locale?.startsWith('fr') && { locale: 'fr-FR' }),
    });
  });
}

/** Usernames are public, so one is never made from an address, which some providers give as one. */
async function freeUsername(ctx: Context, preferred = '') {
  const wish = Array.from(preferred.replaceAll(/[\s._]+/g, '-')).slice(0, 25);
  const valid = username.safeParse(wish.join('')).data;
  const stem = valid && !preferred.includes('@') ? valid : undefined;
  if (stem && !(await isUsernameTaken(ctx, stem))) return stem;

  for (;;) {
    const candidate = `${Array.from(stem ?? 'hunter')
      .slice(0, 18)
      .join('')}-${randomInt(1e5, 1e6)}`;
    if (!(await isUsernameTaken(ctx, candidate))) return candidate;
  }
}
