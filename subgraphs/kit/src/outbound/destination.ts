import { isIP } from 'node:net';
import { isLoopback } from '../config/outside-services';
import { isCallable } from './address-guard';
import { addressesOf, type Network } from './dns';

export class RefusedDestination extends Error {
  constructor(readonly code: 'NEEDS_HTTPS' | 'PRIVATE_ADDRESS') {
    super(`The destination is refused: ${code}.`);
  }
}

export function requireHttps({ protocol, hostname }: URL) {
  const isPlainLoopback = protocol === 'http:' && isLoopback(hostname);
  if (protocol !== 'https:' && !isPlainLoopback) throw new RefusedDestination('NEEDS_HTTPS');
}

/** The IP addresses of a URL that a customer chose. One that is not callable refuses them all. */
export async function checkedAddressesOf(network: Network, url: URL) {
  requireHttps(url);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const addresses = isIP(host) ? [host] : await addressesOf(network, host);
  if (!addresses.every((address) => isCallable(address, network.config.allowedNetworks))) {
    throw new RefusedDestination('PRIVATE_ADDRESS');
  }
  // A name server can give any address for `localhost`.
  if (url.protocol === 'http:' && !addresses.every(isLoopback))
    throw new RefusedDestination('NEEDS_HTTPS');
  return addresses;
}
