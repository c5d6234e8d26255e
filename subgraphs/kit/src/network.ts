import ipaddr from 'ipaddr.js';

/** What a limit counts an IP address as. One IPv6 subscriber has a whole /64 to choose from. */
export function networkOf(address: string | null) {
  if (!address || !ipaddr.isValid(address)) return address ?? '';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
