import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldErrorsOf } from './field-errors';
import { networkTargets, offNetworkTargets } from './target-list';

const errorsOf = (...texts) => fieldErrorsOf(networkTargets.rules.safeParse(texts).error);

test.each([
  'a.test\nb.test',
  '\ufeffa.test\r\n\r\nb.test\r\n',
  'a.test,b.test;a.test',
  ' a.test\u00a0\u00a0b.test\u200b',
  'a.test\t\tb.test,',
  '- a.test\n* b.test',
  '•a.test • b.test',
  '1. a.test\n2) b.test',
  '"a.test","b.test"',
  '"a.test, b.test"',
  "['a.test', 'b.test']",
  '[\n  "a.test",\n  "b.test"\n]',
  '« a.test » et `b.test`',
  '<a.test> and “b.test”',
  'A.TEST. a.test/ B.Test',
])('%j is two domains', (text) => {
  expect(networkTargets.rules.parse([text])).toEqual(['a.test', 'b.test']);
});

test.each(
  Object.entries({
    'HTTPS://Shop.TEST:443/Cart?Id=1': 'https://shop.test/Cart?Id=1',
    'http://shop.test:443/ shop.test:80': 'http://shop.test:443 shop.test:80',
    'Bücher.example xn--bcher-kva.example': 'xn--bcher-kva.example',
    '2001:DB8:0:0::1,2001:0db8::/32,[2001:db8::1]:443':
      '2001:db8::1 2001:db8::/32 [2001:db8::1]:443',
    '*. Shop.test': '*.shop.test',
    'IPv4: 10.0.0.0/8,10.1.0.0/16;a.test': '10.0.0.0/8 10.1.0.0/16 a.test',
    '192.0.2.1 - 192.0.2.9': '192.0.2.1 192.0.2.2/31 192.0.2.4/30 192.0.2.8/31',
    '192.0.2.0-87': '192.0.2.0/26 192.0.2.64/28 192.0.2.80/29',
    '0.0.0.0-255.255.255.255': '0.0.0.0/0',
    'a.test/map/@48.85,2.35,12z': 'a.test/map/@48.85,2.35,12z',
    'a.test/x;jsessionid=1, b.test': 'a.test/x;jsessionid=1 b.test',
    'a.test?fields=user.name,user.email': 'a.test?fields=user.name,user.email',
    'a.test/?ids=1,2,https://b.test/x,c.test/,d.test':
      'a.test/?ids=1,2 https://b.test/x c.test d.test',
    '"a.test/?ids=1,2","b.test"': 'a.test/?ids=1,2 b.test',
    "a.test/?q='x'": "a.test/?q='x'",
  }),
)('%s is read as %s', (text, targets) => {
  expect(networkTargets.rules.parse([text])).toEqual(targets.split(' '));
});

test('each wrong entry is named as it was typed, and a sentence yields no target', () => {
  expect(
    errorsOf('a.test Localhost b..test', 'Anything but pay.a.test', '192.0.2.9-1', 'a\u200b.test'),
  ).toEqual([
    { path: '1', code: 'INVALID_DOMAIN', entry: 'Localhost' },
    { path: '2', code: 'INVALID_DOMAIN', entry: 'b..test' },
    { path: '3', code: 'NOT_ONE_ADDRESS', entry: 'Anything but pay.a.test' },
    { path: '4', code: 'INVALID_IP_RANGE', entry: '192.0.2.9-1' },
    { path: '5', code: 'FORBIDDEN_CHARACTER', detail: 'U+200B', entry: 'a\u200b.test' },
  ]);
});

test('a list that is too long is refused as a whole', () => {
  const hosts = (count) => Array.from({ length: count }, (_, n) => `h${n}.test`);
  expect(networkTargets.rules.parse(hosts(500))).toHaveLength(500);
  expect(errorsOf(...hosts(501))).toEqual([{ path: '', code: 'TOO_MANY', detail: '500' }]);
  expect(errorsOf('a,'.repeat(5_000))).toEqual([{ path: '', code: 'TOO_MANY', detail: '500' }]);
  expect(errorsOf('a.test\n'.repeat(15_000))).toEqual([
    { path: '', code: 'TOO_LONG', detail: '100000' },
  ]);
  expect(errorsOf(`a.test/${'x'.repeat(2_042)}`)).toMatchObject([
    { path: '0', code: 'TOO_LONG', detail: '2048' },
  ]);
});

test.each([
  ['com.Acme.App, com.acme.beta com.acme.tv', ['com.Acme.App', 'com.acme.beta', 'com.acme.tv']],
  ['- Acme Lock (indoor, outdoor)\r\n- 1234567890', ['Acme Lock (indoor, outdoor)', '1234567890']],
  ['Acme\u00a0Hub; Screen 27"\tAcme Hub', ['Acme Hub', 'Screen 27"']],
  ['"Acme Hub", "Lock, 2nd gen"', ['Acme Hub', 'Lock, 2nd gen']],
  ['HTTPS://Apps.test/App?id=A,B', ['https://apps.test/App?id=A,B']],
])('off the network, %j keeps its names whole', (text, targets) => {
  expect(offNetworkTargets.rules.parse([text])).toEqual(targets);
});

const seeded = { seed: 2027, numRuns: 500 };
const host = fc.stringMatching(/^[a-z][a-z\d]{0,8}\.(test|example)$/);
const target = fc.oneof(
  host,
  host.map((name) => `*.${name}`),
  host.map((name) => `https://${name}:8443/Shop`),
  fc.ipV4(),
  fc.tuple(fc.ipV4(), fc.nat(32)).map((parts) => parts.join('/')),
);

test('targets come back once each and in order, however they are set out', () => {
  const dressed = fc.record({
    value: target,
    quote: fc.constantFrom('', '"', "'", '`'),
    isShouted: fc.boolean(),
    after: fc.constantFrom(
      '\n',
      '\r\n',
      '\r\n- ',
      '\n• ',
      ',',
      ', ',
      ' ; ',
      ';',
      ' ',
      '\t',
      '\u00a0',
    ),
  });
  const property = fc.property(fc.array(dressed), (items) => {
    const text = items.map(({ value, quote, isShouted, after }) => {
      const typed = isShouted ? value.toUpperCase().replace('/SHOP', '/Shop') : value;
      return quote + typed + quote + after;
    });
    const expected = [...new Set(items.map(({ value }) => value))];
    expect(networkTargets.rules.parse([`\ufeff${text.join('')}`])).toEqual(expected);
  });
  fc.assert(property, seeded);
});

test('no text makes a list throw, or lose a word', () => {
  const unit = fc.oneof(
    target,
    fc.constantFrom('word', ...' \n\t,;"\'[]<>-*./:?#@•\u00a0\u200b\0\ud800'),
  );
  const property = fc.property(fc.string({ unit }), (text) => {
    for (const list of [networkTargets, offNetworkTargets]) {
      list.rules.safeParse([text]);
      if (text.includes('word')) expect(list.entriesOf(text).join()).toContain('word');
    }
  });
  fc.assert(property, seeded);
});

test('the fence of a list copied from a Markdown block is no entry', () => {
  expect(networkTargets.entriesOf('```csv\r\nshop.test,api.test\r\n```\r\n')).toEqual([
    'shop.test',
    'api.test',
  ]);
});
