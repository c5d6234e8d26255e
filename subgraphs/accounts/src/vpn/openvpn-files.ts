// Every directive here is in OpenVPN 2.4's manual, and still means the same in 2.6.

import { randomBytes } from 'node:crypto';
import { isIPv6 } from 'node:net';
import type { VpnAddress } from '@parley/schema';
import type { Authority } from './authority';
import type { KeyedCertificate } from './certificates';

export function newTlsCryptKey() {
  const lines = Array.from({ length: 16 }, () => randomBytes(16).toString('hex'));
  const label = 'OpenVPN Static key V1';
  return [`-----BEGIN ${label}-----`, ...lines, `-----END ${label}-----`].join('\n');
}

const inline = (tag: string, pem: string) => `<${tag}>\n${pem.trim()}\n</${tag}>`;

const fileOf = (directives: string[], authority: Authority, own: KeyedCertificate) =>
  [
    ...directives,
    'persist-key',
    'persist-tun',
    'tls-version-min 1.2',
    'cipher AES-256-GCM',
    'verb 3',
    inline('ca', authority.certificate),
    inline('cert', own.certificate),
    inline('key', own.key),
    inline('tls-crypt', authority.tlsCryptKey),
    '',
  ].join('\n');

export function clientProfile(address: VpnAddress, authority: Authority, own: KeyedCertificate) {
  const directives = [
    "# This file holds your private key. Don't share it.",
    'client',
    'dev tun',
    `proto ${address.protocol === 'UDP' ? 'udp' : 'tcp-client'}`,
    `remote ${address.host} ${address.port}`,
    'nobind',
    'remote-cert-tls server',
  ];
  return fileOf(directives, authority, own);
}

export function serverConfiguration(
  { host, port, protocol }: VpnAddress,
  authority: Authority,
  own: KeyedCertificate,
) {
  const family = isIPv6(host) ? '6' : '';
  const directives = [
    "# This file holds the server's private key. Let only root read it.",
    `port ${port}`,
    `proto ${protocol === 'UDP' ? `udp${family}` : `tcp${family}-server`}`,
    'dev tun',
    'topology subnet',
    'server 10.8.0.0 255.255.240.0',
    'push "redirect-gateway def1"',
    'keepalive 10 60',
    'user nobody',
    'group nogroup',
    'dh none',
    'remote-cert-tls client',
    "# Fetch Parley's /vpn/crl.pem to this file every minute, and let the user above read it.",
    'crl-verify crl.pem',
  ];
  return fileOf(directives, authority, own);
}
