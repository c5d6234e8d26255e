// The authorization code flow of OpenID Connect, with PKCE, a state and a nonce.

import { callOut, isLoopback, minutes, type Config } from '@parley/kit';
import { LRUCache } from 'lru-cache';
import * as openid from 'openid-client';
import { z } from 'zod';

export type Provider = NonNullable<Config['identityProvider']> & { redirectUri: string };

/** What the browser that started a sign-on must bring back. */
export const checksSchema = z.object({
  expectedState: z.string(),
  expectedNonce: z.string(),
  pkceCodeVerifier: z.string(),
  maxAge: z.int().optional(),
});
type Checks = z.infer<typeof checksSchema>;

const optionalText = z.string().optional().catch(undefined);

const claimsSchema = z.object({
  sub: z.string().max(255),
  auth_time: z.number().optional().catch(undefined),
  email: optionalText,
  email_verified: z.boolean().catch(false),
  preferred_username: optionalText,
  name: optionalText,
  given_name: optionalText,
  family_name: optionalText,
  locale: optionalText,
});
export type Claims = z.infer<typeof claimsSchema>;

/** Anyone can start a sign-on, so the provider is not asked to describe itself for each. */
const clients = new LRUCache<string, openid.Configuration, Provider>({
  max: 100,
  ttl: minutes(10),
  fetchMethod: (_key, _stale, { context }) => discover(context),
});

const clientOf = (provider: Provider) =>
  clients.forceFetch(JSON.stringify(provider), { context: provider });

function discover({ issuer, clientId, clientSecret }: Provider) {
  const server = new URL(issuer);
  const execute = [openid.enableNonRepudiationChecks];
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the library marks it so only to make it stand out
  if (isLoopback(server.hostname)) execute.push(openid.allowInsecureRequests);
  return openid.discovery(server, clientId, {}, openid.ClientSecretBasic(clientSecret), {
    execute,
    [openid.customFetch]: (url, { body, ...options }) =>
      callOut(url, { ...options, body: body instanceof Uint8Array ? body.slice() : body }),
  });
}

export async function authorizationRequest(provider: Provider, mustAskAgain: boolean) {
  const checks: Checks = {
    expectedState: openid.randomState(),
    expectedNonce: openid.randomNonce(),
    pkceCodeVerifier: openid.randomPKCECodeVerifier(),
    // Asking for an age, however great, obliges the provider to say when the user last signed in.
    maxAge: mustAskAgain ? 60 : 14 * 24 * 60 * 60,
  };
  const url = openid.buildAuthorizationUrl(await clientOf(provider), {
    redirect_uri: provider.redirectUri,
    scope: 'openid email profile',
    state: checks.expectedState,
    nonce: checks.expectedNonce,
    code_challenge: await openid.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
    code_challenge_method: 'S256',
    max_age: String(checks.maxAge),
    ...(mustAskAgain && { prompt: 'login' }),
  });
  return { url: url.href, checks };
}

/** Trades the code in the provider's answer for what it says of the user. */
export async function claimsFrom(provider: Provider, query: string, checks: Checks) {
  const client = await clientOf(provider);
  const answer = Object.assign(new URL(provider.redirectUri), { search: query });
  const tokens = await openid.authorizationCodeGrant(client, answer, checks);
  const signed = tokens.claims();
  const details =
    signed && client.serverMetadata().userinfo_endpoint
      ? await openid.fetchUserInfo(client, tokens.access_token, signed.sub)
      : undefined;
  // An address and the word that it is verified must come from the same place.
  const { email, email_verified } = details?.email === undefined ? { ...signed } : details;
  return claimsSchema.parse({ ...details, ...signed, email, email_verified });
}
