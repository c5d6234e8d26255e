import { later, minutes, Refusal, type Context } from '@parley/kit';
import { z } from 'zod';
import { openSession } from '../session/open-session';
import { externalHunterOf } from './external-hunter';
import { authorizationRequest, checksSchema, claimsFrom, type Provider } from './openid';

const place = 'sign-on-ticket';
const ticketSchema = z.object({ checks: checksSchema, expiresAt: z.coerce.date() });

/**
 * The browser keeps the ticket while it is away. Without it the provider's answer is useless, so
 * nobody can be signed in by following a link to someone else's.
 */
export async function startSignOn(ctx: Context, mustAskAgain: boolean) {
  const provider = providerOf(ctx);
  const { url, checks } = await orFailure(ctx, () => authorizationRequest(provider, mustAskAgain));
  const expiresAt = later(ctx.clock.now(), minutes(15));
  return { url, ticket: ctx.vault.seal(place, JSON.stringify({ checks, expiresAt })) };
}

export async function finishSignOn(
  ctx: Context,
  { ticket, query }: { ticket: string; query: string },
) {
  const provider = providerOf(ctx);
  const claims = await orFailure(ctx, () => {
    const { checks, expiresAt } = ticketSchema.parse(JSON.parse(ctx.vault.unseal(place, ticket)));
    if (expiresAt <= ctx.clock.now()) throw new Error('The ticket has expired.');
    return claimsFrom(provider, query, checks);
  });

  // The provider may have let them through on a session of its own, which confirms nothing new.
  const provedAt = new Date(Math.min((claims.auth_time ?? 0) * 1000, ctx.clock.now().getTime()));
  return openSession(ctx, await externalHunterOf(ctx, provider.issuer, claims), { provedAt });
}

function providerOf({ config: { identityProvider, publicUrl } }: Context): Provider {
  if (!identityProvider) throw new Refusal('NOT_FOUND');
  return { ...identityProvider, redirectUri: new URL('/redirect', publicUrl).href };
}

async function orFailure<Result>({ log }: Context, step: () => Promise<Result>) {
  try {
    return await step();
  } catch (error) {
    log.warn({ error }, 'Single sign-on failed');
    throw new Refusal('SINGLE_SIGN_ON_FAILED');
  }
}
