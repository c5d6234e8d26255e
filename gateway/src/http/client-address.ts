import type { IncomingMessage } from 'node:http';
import type { Config } from '@parley/kit';
import ipaddr from 'ipaddr.js';

/**
 * Each proxy adds to `X-Forwarded-For` the address that called it, and a client can start the list
 * with anything. So it is read from the end, up to the first address that is not a trusted proxy's.
 */
export function clientAddress({ trustedProxies }: Config, { socket, headers }: IncomingMessage) {
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  const parse = (hop = '') => (ipaddr.isValid(hop.trim()) ? ipaddr.process(hop.trim()) : undefined);
  const isProxy = (address: ipaddr.IPv4 | ipaddr.IPv6) =>
    trustedProxies.some((range) => address.kind() === range[0].kind() && address.match(range));

  let address = parse(socket.remoteAddress);
  while (address && isProxy(address)) {
    const caller = parse(forwarded.pop());
    if (!caller) break;
    address = caller;
  }
  return address?.toString() ?? null;
}
