import { BlockList } from 'node:net';
import { domainToASCII } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scopeChecker } from './check-scope';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 2027, numRuns: 150 });

const verdict = (target, inScope, outOfScope = []) =>
  scopeChecker({ inScope, outOfScope })(target).verdict;

const labelOf = (letters) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 6 });
const label = labelOf('abcxyz019');
const labels = fc.array(label, { minLength: 1, maxLength: 4 }).map((all) => all.join('.'));
const port = fc.integer({ min: 1, max: 65_535 });

test('a wildcard covers every depth, and no host that only looks like it', () => {
  holds(labels, label, (sub, name) => {
    const scope = [`*.${name}.test`];
    expect(verdict(`${sub}.${name}.test`, scope)).toBe('IN_SCOPE');
    for (const lookAlike of [
      `${name}.test`,
      `${sub}x${name}.other.test`,
      `${sub}-${name}.test`,
      `${sub}.x${name}.test`,
      `${sub}.${name}.test.evil.test`,
      `${sub}.${name}.tests`,
      `https://${sub}.${name}.test@evil.test`,
      `https://${sub}.${name}.test:443@evil.test`,
      `https://evil.test/${sub}.${name}.test`,
      `https://evil.test?${sub}.${name}.test`,
    ])
      expect(verdict(lookAlike, scope), lookAlike).toBe('NOT_LISTED');
  });
});

test('what is in scope takes a browser to a host in scope, and outside the excluded path', () => {
  const pieces = [
    'a.shop.test',
    'evil.test',
    'admin',
    '..',
    '%2e',
    '%2f',
    ':443',
    ...'@/\\?#:.;\t。',
  ];
  const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((all) => all.join(''));
  const checker = scopeChecker({ inScope: ['*.shop.test'], outOfScope: ['a.shop.test/admin'] });
  const accepted = fc
    .sample(fc.tuple(noise, noise, noise), { seed: 2027, numRuns: 2_000 })
    .flatMap(([before, after, path]) => [
      `https://${before}a.shop.test${after}`,
      `https://a.shop.test/${path}`,
    ])
    .filter((target) => checker(target).verdict === 'IN_SCOPE');

  expect(accepted.length).toBeGreaterThan(500);
  const strays = accepted.filter((target) => {
    const { hostname, pathname } = new URL(target);
    const isExcluded = /^a\.shop\.test\.?$/.test(hostname) && /^\/admin(\/|$)/.test(pathname);
    return isExcluded || !/\.shop\.test\.?$/.test(hostname);
  });
  expect(strays).toEqual([]);
});

test('every spelling of a host gets the same verdict, in a target or in an entry', () => {
  const spellings = (host) => [
    host,
    host.toUpperCase(),
    host.normalize('NFD'),
    `${host}.`,
    domainToASCII(host),
    `https://${host}:443/`,
  ];
  holds(labelOf('abéüñж'), fc.nat(5), fc.nat(5), (name, one, other) => {
    const all = spellings(`${name}.shop.test`);
    expect(verdict(all[one], [all[other]])).toBe('IN_SCOPE');
    expect(verdict(all[one], ['*.shop.test'], [all[other]])).toBe('EXCLUDED');
  });
});

test('an entry with a port is about that port alone', () => {
  const host = fc.constantFrom('shop.test', '192.0.2.1', '[2001:db8::1]');
  holds(host, port, port, fc.boolean(), (name, listed, other, isSame) => {
    const asked = isSame ? listed : other;
    const [target, entry] = [`https://${name}:${asked}/`, `${name}:${listed}`];
    expect(verdict(target, [entry])).toBe(asked === listed ? 'IN_SCOPE' : 'NOT_LISTED');
    expect(verdict(target, [name], [entry])).toBe(asked === listed ? 'EXCLUDED' : 'IN_SCOPE');
  });
});

const spellIpv4 = (value) => [24n, 16n, 8n, 0n].map((shift) => (value >> shift) & 255n).join('.');
const spellIpv6 = (value) => value.toString(16).padStart(32, '0').match(/.{4}/g).join(':');

test.each([
  ['ipv4', 32, spellIpv4],
  ['ipv6', 128, spellIpv6],
])("%s ranges agree with Node's own, one bit from their start", (family, bits, spell) => {
  const address = fc.bigInt({ min: 0n, max: 2n ** BigInt(bits) - 1n });
  holds(address, fc.nat(bits), fc.nat(bits - 1), (start, prefix, bit) => {
    const subnet = new BlockList();
    subnet.addSubnet(spell(start), prefix, family);
    const [target, range] = [spell(start ^ (1n << BigInt(bit))), `${spell(start)}/${prefix}`];
    const isInside = subnet.check(target, family);
    expect(verdict(target, [range])).toBe(isInside ? 'IN_SCOPE' : 'NOT_LISTED');
    expect(verdict(target, [target], [range])).toBe(isInside ? 'EXCLUDED' : 'IN_SCOPE');
  });
});

test('a range is in scope exactly when each of its addresses is', () => {
  const block = fc.tuple(fc.nat(15), fc.integer({ min: 28, max: 32 }));
  const spell = ([host, prefix]) => `192.0.2.${host}/${prefix}`;
  holds(block, block, block, (target, included, excluded) => {
    const scope = [[spell(included)], [spell(excluded)]];
    const size = 2 ** (32 - target[1]);
    const first = target[0] - (target[0] % size);
    const each = Array.from({ length: size }, (_, at) =>
      verdict(`192.0.2.${first + at}`, ...scope),
    );
    expect(verdict(spell(target), ...scope)).toBe(new Set(each).size > 1 ? 'NOT_LISTED' : each[0]);
  });
});

test('no text throws, and none is in a scope that excludes it', () => {
  const piece = fc.oneof(
    fc.constantFrom('https://', 'shop.test', '192.0.2.1', '::1', '*.', '%ff', ...'[]/:?#@-. 8'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  const text = fc.array(piece, { maxLength: 6 }).map((all) => all.join(''));
  const texts = fc.sample(text, { seed: 2027, numRuns: 2_000 });
  expect(texts.filter((each) => verdict(each, [each], [each]) === 'IN_SCOPE')).toEqual([]);
});
