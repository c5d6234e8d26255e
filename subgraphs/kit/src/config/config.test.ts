import { expect, test } from 'vitest';
import { readConfig } from './config';

test('no outside service is called by default', () => {
  const { smtp, twilio, pwnedPasswordsUrl, identityProvider, flagService } = readConfig({});
  expect([smtp, twilio, pwnedPasswordsUrl, identityProvider, flagService].filter(Boolean)).toEqual(
    [],
  );
});

test.each([
  [{ PARLEY_SMTP_URL: 'smtp://mail.test' }, 'PARLEY_SMTP_URL needs PARLEY_MAIL_FROM, PARLEY_URL.'],
  [{ PARLEY_SMTP_URL: 'mail.test:25' }, 'PARLEY_SMTP_URL must be an smtp:// or smtps:// address.'],
  [
    { PARLEY_SMTP_URL: 'smtp://me:100%@mail.test' },
    'PARLEY_SMTP_URL must be percent-encoded in its login.',
  ],
  [{ PARLEY_TWILIO_FROM: '+1' }, 'needs PARLEY_TWILIO_ACCOUNT_SID, PARLEY_TWILIO_AUTH_TOKEN.'],
  [{ PARLEY_OIDC_ISSUER: 'http://id.test' }, 'PARLEY_OIDC_ISSUER must be an https:// address'],
  [{ PARLEY_CURRENCIES: 'EUR,GBP' }, 'PARLEY_CURRENCIES must be EUR, USD or both'],
  [{ PARLEY_NAME_SERVERS: 'dns.test' }, 'PARLEY_NAME_SERVERS must be IP addresses'],
  [{ PARLEY_NAME_SERVERS: '127.0.0.1:70000' }, 'PARLEY_NAME_SERVERS must be IP addresses'],
  [{ PARLEY_SISTER_PLATFORMS: 'https://nord.test' }, 'must be name,url pairs joined by `;`.'],
  [
    { PARLEY_SISTER_PLATFORMS: 'Nord,javascript:alert(1)' },
    'must be an http:// or https:// address.',
  ],
])('%o is refused with the reason', (settings, reason) => {
  expect(() => readConfig(settings)).toThrow(reason);
});
