import ipaddr from 'ipaddr.js';
import type { Config } from '../config/config';

/** The rest of IPv6 is unassigned, or holds IPv4 addresses in forms that few parsers expect. */
const globalIpv6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** Azure serves its virtual machines' configuration from this public-looking address. */
const azurePlatform = '168.63.129.16';

/** Whether a call to a URL that a customer chose may connect to this IP address. */
export function isCallable(address: string, allowedNetworks: Config['allowedNetworks']) {
  if (!ipaddr.isValid(address)) return false;
  const ip = ipaddr.process(address);
  if (allowedNetworks.some((range) => range[0].kind() === ip.kind() && ip.match(range)))
    return true;

  if (ip.range() !== 'unicast') return false;
  return ip instanceof ipaddr.IPv6 ? ip.match(globalIpv6) : ip.toString() !== azurePlatform;
}
