import { networkOf, readConfig } from '@parley/kit';
import { expect, test } from 'vitest';
import { clientAddress } from './client-address';

test.each([
  ['', '192.0.2.1', '198.51.100.7', '192.0.2.1'],
  ['10.0.0.0/8', '192.0.2.1', '198.51.100.7', '192.0.2.1'],
  ['10.0.0.0/8', '::ffff:10.0.0.2', '198.51.100.7', '198.51.100.7'],
  ['10.0.0.0/8, ::1', '::1', '203.0.113.9, 198.51.100.7, 10.1.1.1', '198.51.100.7'],
  ['10.0.0.2', '10.0.0.2', 'unknown', '10.0.0.2'],
  ['10.0.0.2', '10.0.0.2', undefined, '10.0.0.2'],
])(
  'trusting "%s", a call from %s for %s is from %s',
  (proxies, remoteAddress, forwarded, address) => {
    const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } };
    expect(clientAddress(readConfig({ PARLEY_TRUSTED_PROXIES: proxies }), request)).toBe(address);
  },
);

test('the addresses of one IPv6 subscriber count as one', () => {
  expect(networkOf('2001:db8:0:1::1')).toBe(networkOf('2001:db8:0:1:ffff::2'));
  expect(networkOf('2001:db8:0:1::1')).not.toBe(networkOf('2001:db8:0:2::1'));
  expect(networkOf('::ffff:192.0.2.1')).not.toBe(networkOf('::ffff:192.0.2.2'));
});
