import { BlockList, isIPv4 } from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scopeForBurp } from './burp-scope';
import { scopeChecker } from './check-scope';

const settingsOf = (scope) => JSON.parse(scopeForBurp(scope).text).target.scope;

/** Burp's matching as its manual gives it: no case, no query, and a blank field takes anything. */
function isInBurpScope({ include, exclude }, target) {
  const url = new URL(target);
  const fits = (pattern, value) => pattern === undefined || new RegExp(pattern, 'i').test(value);
  function fitsHost(host) {
    const [, start, prefix] = /^([\d.]+)\/(\d+)$/.exec(host) ?? [];
    if (!start) return fits(host, url.hostname);
    const subnet = new BlockList();
    subnet.addSubnet(start, Number(prefix));
    return isIPv4(url.hostname) && subnet.check(url.hostname);
  }
  const matches = ({ protocol, host, port, file }) =>
    ['any', url.protocol.slice(0, -1)].includes(protocol) &&
    fitsHost(host) &&
    fits(port, url.port || (url.protocol === 'https:' ? '443' : '80')) &&
    fits(file, url.pathname);
  return include.some(matches) && !exclude.some(matches);
}

const combine = (...lists) =>
  lists.reduce((starts, list) => starts.flatMap((start) => list.map((end) => start + end)));

const hosts = ['shop.test', 'a.shop.test', 'bücher.test', '192.0.2.5', '[2001:db8::1]'];
const entries = [
  ...combine(['', 'http://', 'https://'], hosts, ['', ':8443'], ['', '/api', '/api/v1.0']),
  ...Array(10).fill(['*.shop.test', '*.a.shop.test', '192.0.2.0/29', '192.0.2.5-9']).flat(),
];
const urls = combine(
  ['http://', 'https://'],
  [
    ...hosts,
    'b.a.shop.test.',
    'myshop.test',
    'shopxtest.test',
    'a.shop.test.evil.test',
    '192.0.2.9',
    '192.0.2.50',
  ],
  ['', ':8443', ':18443'],
  ['/', '/api?q=1', '/apiary', '/api/v1.0/x', '/api/v1x0', '//api'],
);

test('Burp’s rules take the same URLs as the checker', () => {
  const list = (maxLength) => fc.array(fc.constantFrom(...entries), { minLength: 1, maxLength });
  const scopes = fc.sample(fc.record({ inScope: list(8), outOfScope: list(3) }), {
    seed: 2027,
    numRuns: 40,
  });
  let accepted = 0;
  for (const scope of scopes) {
    const [settings, checker] = [settingsOf(scope), scopeChecker(scope)];
    const inScope = urls.filter((url) => checker(url).verdict === 'IN_SCOPE');
    expect(
      urls.filter((url) => isInBurpScope(settings, url)),
      JSON.stringify(scope),
    ).toEqual(inScope);
    accepted += inScope.length;
  }
  expect(accepted).toBeGreaterThan(1_000);
}, 20_000);

test('the file has the shape of Burp’s project settings', () => {
  expect(settingsOf({ inScope: ['https://shop.test/api'], outOfScope: ['192.0.2.0/24'] })).toEqual({
    advanced_mode: true,
    include: [
      {
        enabled: true,
        protocol: 'https',
        host: '^shop\\.test\\.?$',
        port: '^(?:443)$',
        file: '^/api(?:[/?].*)?$',
      },
    ],
    exclude: [{ enabled: true, protocol: 'any', host: '192.0.2.0/24' }],
  });
});

test('what Burp cannot express is left out of its scope, and named', () => {
  const inScope = ['Shop Beta', 'https://store.test/details?id=test.shop', '2001:db8::/48'];
  expect(scopeForBurp({ inScope, outOfScope: [] }).leftOut).toEqual(inScope);
  expect(settingsOf({ inScope, outOfScope: [] }).include).toEqual([]);
});

test.each([
  ['a.shop.test/cart?do=pay', 'https://a.shop.test/cart?do=pay'],
  ['2001:db8::/48', 'https://[2001:db8::1]/'],
  ['dev-*.shop.test', 'https://dev-1.shop.test/'],
  ['pay.shop.test (live)', 'https://pay.shop.test/'],
])('the exclusion %s is widened, not dropped', (entry, url) => {
  const settings = settingsOf({ inScope: ['*.shop.test', '2001:db8::1'], outOfScope: [entry] });
  expect(isInBurpScope(settings, url)).toBe(false);
  expect(isInBurpScope(settings, 'https://b.shop.test/')).toBe(true);
});
