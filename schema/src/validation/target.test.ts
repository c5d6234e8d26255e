import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import * as rules from './target';

const forms = {
  origin: 'https://example.com:8443/',
  page: 'http://example.com/shop?item=1',
  domain: 'example.com',
  subdomainWithPath: 'app.example.com/shop',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  ipv4WithPort: '192.0.2.1:8080',
  range: '192.0.2.0/24',
  wildcard: '*.example.com',
};
const noRange = { range: 'IP_RANGE_NOT_ALLOWED' };
const noWildcard = { wildcard: 'WILDCARD_NOT_ALLOWED' };
const noPath = { page: 'PATH_NOT_ALLOWED', subdomainWithPath: 'PATH_NOT_ALLOWED' };
const each = (names, code) => Object.fromEntries(names.split(' ').map((name) => [name, code]));

test.each(
  Object.entries({
    assetTarget: {},
    monitoredTarget: noPath,
    url: { ...noRange, ...noWildcard },
    urlWithProtocol: {
      ...noRange,
      ...noWildcard,
      ...each('domain subdomainWithPath ipv4 ipv6 ipv4WithPort', 'NEEDS_HTTP'),
    },
    urlWithoutProtocol: {
      ...noRange,
      ...noWildcard,
      ...each('origin page', 'PROTOCOL_NOT_ALLOWED'),
    },
    urlOrDomainOrIpOrWildcard: noRange,
    urlWithoutPathOrDomainOrIpOrIpRange: { ...noPath, ...noWildcard },
  }),
)('%s refuses only the forms that it should', (name, refusals) => {
  for (const [form, value] of Object.entries(forms)) {
    expect(verdictOf(rules[name], value), form).toBe(refusals[form] ?? 'accepted');
  }
});

test.each(
  Object.entries({
    accepted: [
      'EXAMPLE.com.',
      'bücher.example',
      '*.internal',
      '_dmarc.example.com',
      'https://[2001:db8::1]:8443/a',
      '2001:db8::/32',
      '::ffff:192.0.2.1',
      '192.0.2.1/admin',
      'example.com/go?to=https://example.org',
    ],
    WILDCARD_URL: [
      'https://*.example.com',
      '*.example.com/shop',
      '*.example.com:443',
      'example.com/*',
    ],
    WILDCARD_POSITION: ['*', '*example.com', 'api-*.example.com', '*.*.example.com', 'example.*'],
    INVALID_DOMAIN: [
      'localhost',
      '*.com',
      '*.fr',
      'a..example.com',
      '-a.example.com',
      '0x7f.0.0.1',
      'https://',
      'javascript:alert(1)',
      `${'a'.repeat(64)}.com`,
    ],
    INVALID_IP: [
      '192.0.2.256',
      '192.0.2',
      '192.0.02.1',
      '3221225985',
      '2001:db8:::1',
      'fe80::1%eth0',
      '[192.0.2.1]',
    ],
    INVALID_IP_RANGE: [
      '192.0.2.0/33',
      '2001:db8::/129',
      '192.0.2.1-192.0.2.9',
      '192.0.2.0/255.255.255.0',
    ],
    INVALID_PORT: ['example.com:0', 'example.com:', '192.0.2.1:65536', 'example.com:http'],
    INVALID_URL: ['https:/example.com', 'https//example.com', 'example.com\\shop'],
    NEEDS_HTTP: ['ftp://example.com'],
    URL_CREDENTIALS: ['https://ada:secret@example.com'],
    NOT_ONE_ADDRESS: ['example.com (staging)', 'example.com,example.org'],
    'FORBIDDEN_CHARACTER U+00AD': ['exam\u00adple.com'],
  }),
)('targets that are %s', (verdict, values) => {
  for (const value of values) expect(verdictOf(rules.assetTarget, value), value).toBe(verdict);
});
