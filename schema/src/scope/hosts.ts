import ipaddr from 'ipaddr.js';

interface Ips {
  kind: 'ipv4' | 'ipv6';
  first: bigint;
  last: bigint;
}

/** One host or many. Names are in their usual spelling, and a wildcard's is without its `*.`. */
export type Hosts = { kind: 'domain' | 'wildcard'; name: string } | Ips;

/** An IPv4 address written as IPv6 (`::ffff:192.0.2.1`) reaches the same machine. */
const mappedIpv4 = 0xffffn;

/** Takes a valid address or CIDR range. */
export function ipsOf(spelling: string): Ips {
  const [address = '', prefix] = spelling.split('/');
  const ip = ipaddr.parse(address);
  const bytes = ip.toByteArray();
  const value = bytes.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const free = (1n << BigInt(prefix === undefined ? 0 : bytes.length * 8 - Number(prefix))) - 1n;
  const [first, last] = [value & ~free, value | free];
  return first >> 32n === mappedIpv4 && last >> 32n === mappedIpv4
    ? { kind: 'ipv4', first: BigInt.asUintN(32, first), last: BigInt.asUintN(32, last) }
    : { kind: ip.kind(), first, last };
}

export function spellIp(kind: Ips['kind'], value: bigint) {
  const length = kind === 'ipv4' ? 4 : 16;
  const byteAt = (index: number) => Number((value >> BigInt(8 * (length - 1 - index))) & 255n);
  return ipaddr.fromByteArray(Array.from({ length }, (_, index) => byteAt(index))).toString();
}

export const spellHosts = (hosts: Hosts) =>
  'name' in hosts
    ? `${hosts.kind === 'wildcard' ? '*.' : ''}${hosts.name}`
    : [...new Set([hosts.first, hosts.last])].map((ip) => spellIp(hosts.kind, ip)).join('-');

export const isOneHost = (hosts: Hosts) =>
  'name' in hosts ? hosts.kind === 'domain' : hosts.first === hosts.last;

export const isSubdomain = (name: string, parent: string) => name.endsWith(`.${parent}`);

export function containsHosts(outer: Hosts, inner: Hosts) {
  if ('name' in outer) {
    if (!('name' in inner)) return false;
    if (outer.name === inner.name) return outer.kind === inner.kind;
    return outer.kind === 'wildcard' && isSubdomain(inner.name, outer.name);
  }
  return inner.kind === outer.kind && outer.first <= inner.first && inner.last <= outer.last;
}

export function shareHosts(one: Hosts, other: Hosts) {
  if ('name' in one || 'name' in other)
    return containsHosts(one, other) || containsHosts(other, one);
  return one.kind === other.kind && one.first <= other.last && other.first <= one.last;
}
