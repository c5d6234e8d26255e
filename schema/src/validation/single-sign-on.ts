import * as z from 'zod/mini';
import type { Flaw } from './field-errors';
import { isDomainName } from './host';
import { formatted, orEmpty } from './text';
import { httpUrl } from './url';

/** A domain as it is stored and compared: in lower case, and in ASCII. */
const asciiDomain = (name: string) =>
  isDomainName(name) ? new URL(`http://${name}`).hostname : name;

/** The domain of a valid e-mail address. */
export const domainOf = (email: string) => asciiDomain(email.slice(email.lastIndexOf('@') + 1));

const findDomainFlaw = (name: string): Flaw | undefined =>
  isDomainName(name) && !name.includes('_') ? undefined : { code: 'INVALID_DOMAIN' };

export const signOnDomainRules = z.object({
  name: formatted({
    maxCharacters: 230,
    tidy: (name) => asciiDomain(name.replace(/^@|\.$/g, '')),
    findFlaw: findDomainFlaw,
  }),
});

const credential = formatted({ maxCharacters: 1_000 });

export const signOnProviderRules = z.object({
  issuer: httpUrl.check(
    // Providers' consoles often show this address in place of the issuer.
    z.overwrite((url: string) => url.replace(/\/\.well-known\/openid-configuration$/, '')),
    z.refine((url) => !/[?#]/.test(url), 'INVALID_URL'),
  ),
  clientId: credential,
  clientSecret: orEmpty(credential),
  assumesVerifiedEmail: z.boolean(),
});

/** Where the vault keeps a client's secret. It is of no use with another issuer. */
export const placeOfClientSecret = (provider: { organizationId: string; issuer: string }) =>
  `sign-on-provider:${provider.organizationId}:${provider.issuer}`;
