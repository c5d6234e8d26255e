import { describe, expect, test } from 'vitest';
import { scopeChecker } from './check-scope';

const check = (target, inScope, outOfScope = []) => scopeChecker({ inScope, outOfScope })(target);

/** The reason if there is one, or else the verdict. */
function answer(...question) {
  const { verdict, reason } = check(...question);
  return reason ?? verdict;
}

/** Each entry, with what each target gets from it. */
const rowsOf = (table) =>
  Object.entries(table).flatMap(([entry, answers]) =>
    Object.entries(answers).map(([target, expected]) => [entry, target, expected]),
  );

const store = 'https://store.test/details?id=test.shop';

test.each(
  rowsOf({
    '*.shop.test': {
      'A.SHOP.test': 'IN_SCOPE',
      'https://a.b.c.shop.test.:8443/x?q=* OR 1=1': 'IN_SCOPE',
      'https://ada:secret@a.shop.test/': 'IN_SCOPE',
      '*.shop.test': 'IN_SCOPE',
      '*.eu.shop.test': 'IN_SCOPE',
      'shop.test': 'BARE_DOMAIN',
      '*.test': 'PARTLY_COVERED',
      'myshop.test': 'NOT_LISTED',
      'a.shop.test.other.test': 'NOT_LISTED',
      'a.sh\u043ep.test': 'NOT_LISTED',
      'https://evil.test/a.shop.test': 'NOT_LISTED',
      'https://evil.test#@a.shop.test': 'NOT_LISTED',
      'https://a.shop.test@evil.test': 'USER_INFO',
      'https://evil.test\\@a.shop.test': 'UNREADABLE',
      'https://a@evil.test@a.shop.test': 'UNREADABLE',
      'https://evil.test%2f.shop.test': 'UNREADABLE',
      'ada@a.shop.test': 'UNREADABLE',
      'ftp://a.shop.test': 'UNREADABLE',
      'a.shop.test/x evil.test': 'UNREADABLE',
      'a.sh\u200bop.test': 'UNREADABLE',
      '.shop.test': 'UNREADABLE',
      '': 'NOT_LISTED',
    },
    'shop.test': {
      ' shop.test:22 ': 'IN_SCOPE',
      'http://shop.test/a/..%2fb': 'IN_SCOPE',
      'www.shop.test': 'SUBDOMAIN',
      '*.shop.test': 'NOT_LISTED',
    },
    'https://shop.test:443/': {
      'HTTPS://SHOP.TEST/cart': 'IN_SCOPE',
      'shop.test': 'IN_SCOPE',
      'shop.test:443': 'IN_SCOPE',
      'http://shop.test': 'OTHER_PROTOCOL',
      'https://shop.test:8443': 'OTHER_PORT',
      'shop.test:80': 'OTHER_PORT',
    },
    'shop.test:8443': { 'https://shop.test:8443/a': 'IN_SCOPE', 'shop.test': 'OTHER_PORT' },
    'shop.test/api/': {
      'http://shop.test/api': 'IN_SCOPE',
      'https://shop.test/api/v1?next=/../admin': 'IN_SCOPE',
      'shop.test/%61pi/group%2Fproject': 'IN_SCOPE',
      'shop.test/x/../api/./100%': 'IN_SCOPE',
      'shop.test:8080/api': 'OTHER_PORT',
      'shop.test': 'OTHER_PATH',
      'shop.test/apiary': 'OTHER_PATH',
      'shop.test/api%2Fv1': 'OTHER_PATH',
      'shop.test/api/../admin': 'OTHER_PATH',
      'shop.test/api/%2e%2E/admin': 'OTHER_PATH',
      'shop.test/API': 'PATH_CASE',
      'shop.test/api/..%2fadmin': 'AMBIGUOUS_PATH',
      'shop.test/api/..;/admin': 'AMBIGUOUS_PATH',
      'shop.test/api//../admin': 'AMBIGUOUS_PATH',
      'shop.test/api/%252e%252e/admin': 'AMBIGUOUS_PATH',
      'shop.test/api/%2525252e%2525252e/admin': 'AMBIGUOUS_PATH',
    },
    'bücher.test/été': { 'https://XN--BCHER-KVA.test/%c3%a9t%C3%A9': 'IN_SCOPE' },
    '192.0.2.0/25': {
      'https://192.0.2.127:8443/a': 'IN_SCOPE',
      '::ffff:192.0.2.1': 'IN_SCOPE',
      '192.0.2.64/26': 'IN_SCOPE',
      '192.0.2.3-9': 'IN_SCOPE',
      '192.0.2.0/24': 'PARTLY_COVERED',
      '192.0.2.128': 'NOT_LISTED',
      '::192.0.2.1': 'NOT_LISTED',
      '192.0.2.1.evil.test': 'NOT_LISTED',
      '192.0.2.010': 'UNREADABLE',
      'http://3221225985': 'UNREADABLE',
    },
    '192.0.2.5-192.0.2.9': { '192.0.2.9': 'IN_SCOPE', '192.0.2.4': 'NOT_LISTED' },
    '2001:db8::/48': {
      'https://[2001:DB8:0:0::1]:8443/': 'IN_SCOPE',
      '2001:db8::443': 'IN_SCOPE',
      '2001:db8:1::': 'NOT_LISTED',
    },
    '[2001:db8::1]:22': { '[2001:db8:0::1]:22': 'IN_SCOPE', '2001:db8::1': 'OTHER_PORT' },
    '::/0': { '192.0.2.1': 'NOT_LISTED' },
    [store]: {
      'https://store.test/details?hl=fr&id=test.shop': 'IN_SCOPE',
      'https://store.test/details?id=test.other': 'OTHER_QUERY',
      [`${store}&id=test.other`]: 'OTHER_QUERY',
      'https://store.test/details/x?id=test.shop': 'OTHER_PATH',
    },
    'shop.test/#/cart': { 'shop.test/#/cart/1': 'IN_SCOPE', 'shop.test/#/admin': 'OTHER_QUERY' },
    'Café MV-200': { 'cafe\u0301  mv-200': 'IN_SCOPE', 'Café MV-2000': 'NOT_LISTED' },
    'test.shop.my_app': { 'test.shop.my_app': 'IN_SCOPE' },
    '1192506963': { '1192506963': 'IN_SCOPE', '119250696': 'NOT_LISTED' },
    'api-*.shop.test': { 'api-1.shop.test': 'NOT_LISTED' },
  }),
)('with %s in scope, %j is %s', (entry, target, expected) => {
  expect(answer(target, [entry])).toBe(expected);
});

test.each(
  rowsOf({
    'pay.shop.test': {
      'https://PAY.shop.test.:8443/x': 'EXCLUDED',
      'https://ada@pay.shop.test': 'EXCLUDED',
      'eu.pay.shop.test': 'IN_SCOPE',
      'shop.test': 'BARE_DOMAIN',
      '*.shop.test': 'PARTLY_EXCLUDED',
      '*.eu.shop.test': 'IN_SCOPE',
    },
    '*.eu.shop.test': { '*.fr.eu.shop.test': 'EXCLUDED', 'eu.shop.test': 'IN_SCOPE' },
    'https://pay.shop.test': { 'http://pay.shop.test': 'EXCLUDED', 'pay.shop.test:22': 'EXCLUDED' },
    'a.shop.test:8443': { 'https://a.shop.test:8443': 'EXCLUDED', 'a.shop.test': 'IN_SCOPE' },
    'a.shop.test/admin': {
      'a.shop.test/ADMIN/users': 'EXCLUDED',
      'a.shop.test//admin': 'EXCLUDED',
      'a.shop.test/admin;x=1': 'EXCLUDED',
      'a.shop.test/x/../%61dmin%2Fusers': 'EXCLUDED',
      'a.shop.test/%2561dmin': 'EXCLUDED',
      'a.shop.test/x/..%2fadmin': 'AMBIGUOUS_PATH',
      'a.shop.test/administration': 'IN_SCOPE',
      'a.shop.test': 'IN_SCOPE',
    },
    'a.shop.test/?do=pay': { 'a.shop.test?do=x&DO=Pay': 'EXCLUDED', 'a.shop.test': 'IN_SCOPE' },
    '192.0.2.16/28': {
      '[::ffff:c000:211]:22': 'EXCLUDED',
      '192.0.2.16/30': 'EXCLUDED',
      '192.0.2.0/27': 'PARTLY_EXCLUDED',
      '192.0.2.10-17': 'PARTLY_EXCLUDED',
    },
    'Payments (pay.shop.test), 192.0.2.0/28': {
      'pay.shop.test': 'UNCLEAR_EXCLUSION',
      '192.0.2.3': 'UNCLEAR_EXCLUSION',
      'a.shop.test': 'IN_SCOPE',
    },
    'https://*.eu.shop.test/*': { 'a.eu.shop.test': 'UNCLEAR_EXCLUSION' },
    'dev-*.shop.test': {
      'dev-1.shop.test': 'UNCLEAR_EXCLUSION',
      '*.shop.test': 'UNCLEAR_EXCLUSION',
      'a.shop.test': 'IN_SCOPE',
    },
    'shop beta': { 'Shop Beta': 'EXCLUDED', 'a.shop.test': 'IN_SCOPE' },
  }),
)('with %s excluded, %j is %s', (entry, target, expected) => {
  expect(answer(target, ['*.shop.test', '192.0.2.0/24', 'Shop Beta'], [entry])).toBe(expected);
});

test('an exclusion wins over an entry that is more precise, or the same', () => {
  expect(answer('https://pay.shop.test/a', ['https://pay.shop.test/a'], ['*.shop.test'])).toBe(
    'EXCLUDED',
  );
  expect(answer('https://shop.test', ['https://shop.test'], ['https://shop.test'])).toBe(
    'EXCLUDED',
  );
});

test('a scope can list one protocol of a site and exclude the other', () => {
  const scope = [['https://shop.test'], ['http://shop.test']];
  expect(answer('https://shop.test', ...scope)).toBe('IN_SCOPE');
  expect(answer('http://shop.test', ...scope)).toBe('EXCLUDED');
});

test('the answer quotes the entry that decided, or the nearest one', () => {
  const inScope = ['other.test', '*.Shop.test', 'https://shop.test/api'];
  expect(check('a.shop.test', inScope)).toEqual({ verdict: 'IN_SCOPE', rule: '*.Shop.test' });
  expect(check('pay.shop.test', inScope, ['PAY.shop.test'])).toEqual({
    verdict: 'EXCLUDED',
    rule: 'PAY.shop.test',
  });
  expect(check('shop.test', inScope)).toEqual({
    verdict: 'NOT_LISTED',
    reason: 'OTHER_PATH',
    nearRule: 'https://shop.test/api',
  });
});

describe('hostile input', () => {
  const units = [
    'a.',
    '*.',
    ':',
    '/',
    '/..',
    '%25',
    '%',
    '@',
    ')',
    'é',
    '\u0301\u0316',
    '?a&',
    '1-',
  ];
  test.each(units)('a full scope of %j is judged without a hang', (unit) => {
    const entries = ['', 'https://', 'https://shop.test/'].flatMap((start) =>
      Array(16).fill(start + unit.repeat(2_000 / unit.length)),
    );
    const checker = scopeChecker({ inScope: entries, outOfScope: entries });
    for (const target of [...new Set(entries), unit.repeat(1_000_000)])
      expect(checker(target).verdict).not.toBe('IN_SCOPE');
  });
});
