import { expect, test } from 'vitest';
import { readConfig } from '../config/config';
import { isCallable } from './address-guard';

test.each([
  ['loopback', ['127.0.0.1', '127.255.0.9', '::1']],
  ['unspecified', ['0.0.0.0', '0.1.2.3', '::']],
  ['private', ['10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1', 'fd12::1', 'fec0::1']],
  ['link-local', ['169.254.0.1', 'fe80::1', 'fe80::1%eth0']],
  ['metadata', ['169.254.169.254', '100.100.100.200', '168.63.129.16', 'fd00:ec2::254']],
  ['reserved', ['192.0.0.192', '198.18.0.1', '203.0.113.1', '240.0.0.1', '2001:db8::1', '4000::1']],
  ['multicast or broadcast', ['224.0.0.1', '255.255.255.255', 'ff02::1']],
  ['IPv4-mapped', ['::ffff:127.0.0.1', '::ffff:a9fe:a9fe', '::7f00:1', '::ffff:0:a00:1']],
  ['translated or tunnelled', ['64:ff9b::a00:1', '64:ff9b:1::1', '2002:7f00:1::', '2001::1']],
  ['oddly written', ['2130706433', '0x7f.1', '0177.0.0.1']],
  ['malformed', ['', 'localhost', '1.2.3.4.5']],
])('%s addresses are not called', (_kind, addresses) => {
  expect(addresses.filter((address) => isCallable(address, []))).toEqual([]);
});

test('public addresses are called', () => {
  const addresses = ['11.0.0.1', '172.32.0.1', '100.128.0.1', '::ffff:11.0.0.1', '2a00:1::1'];
  expect(addresses.filter((address) => isCallable(address, []))).toEqual(addresses);
});

test('an operator opens the networks that they list, and no others', () => {
  const { allowedNetworks } = readConfig({ PARLEY_ALLOWED_NETWORKS: '10.1.0.0/16, fd12::1' });
  const addresses = ['10.1.2.3', '::ffff:10.1.2.3', 'fd12::1', '10.2.0.1', 'fd12::2', '127.0.0.1'];
  expect(addresses.filter((address) => isCallable(address, allowedNetworks))).toEqual([
    '10.1.2.3',
    '::ffff:10.1.2.3',
    'fd12::1',
  ]);
});
