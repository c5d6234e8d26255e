import ipaddr from 'ipaddr.js';
import { limits } from '../limits';
import type { Flaw } from './field-errors';
import { isDomainName, isOwnTopLevelName } from './host';
import { findInvisibleCharacter, formatted } from './text';

/** The shape of something typed to name a place on a network. */
interface Address {
  kind: 'domain' | 'wildcard' | 'ip' | 'range';
  hasProtocol: boolean;
  /** A query or a fragment counts as a path; a lone slash doesn't. */
  hasPath: boolean;
  spelling: string;
}

const isIpv4 = (host: string) => ipaddr.IPv4.isValidFourPartDecimal(host);

/** The URL parser, unlike ipaddr.js, refuses zones and an octal or hexadecimal IPv4 part. */
const isIpv6 = (host: string) => /^[\da-f:.]+$/i.test(host) && URL.canParse(`http://[${host}]`);

const isIp = (host: string) => isIpv4(host) || isIpv6(host);

const isPort = (port: string) => /^[1-9]\d*$/.test(port) && Number(port) <= 65_535;

function spellIp(ip: string) {
  return isIpv4(ip) ? ip : new URL(`http://[${ip}]`).hostname.slice(1, -1);
}

/** Gives nothing for a value that isn't meant as a range. */
function readRange(value: string): Address | Flaw | undefined {
  const [, start = '', separator, end = ''] =
    /^([^/-]+)([/-])([\d.]+|[\da-f]*:[\da-f:]+)$/i.exec(value) ?? [];
  if (!isIp(start)) return undefined;
  return separator === '/' && /^(0|[1-9]\d*)$/.test(end) && ipaddr.isValidCIDR(value)
    ? { kind: 'range', hasProtocol: false, hasPath: false, spelling: `${spellIp(start)}/${end}` }
    : { code: 'INVALID_IP_RANGE' };
}

function readHost(host: string): Address['kind'] | Flaw {
  if (host.startsWith('[')) {
    return host.endsWith(']') && isIpv6(host.slice(1, -1)) ? 'ip' : { code: 'INVALID_IP' };
  }
  if (/^[\d.]+$/.test(host) || host.includes(':')) {
    return isIpv4(host) ? 'ip' : { code: 'INVALID_IP' };
  }
  const isWildcard = host.startsWith('*.');
  const name = host.slice(isWildcard ? 2 : 0).replace(/\.$/, '');
  if (name.includes('*')) return { code: 'WILDCARD_POSITION' };
  if (isWildcard && isOwnTopLevelName(name)) return 'wildcard';
  if (!isDomainName(name)) return { code: 'INVALID_DOMAIN' };
  return isWildcard ? 'wildcard' : 'domain';
}

const defaultPorts: Partial<Record<string, string>> = { 'http://': '80', 'https://': '443' };

function spellOrigin(protocol: string | undefined, host: string, port: string | undefined) {
  const start = protocol === undefined ? '' : `${protocol.toLowerCase()}://`;
  const wildcard = host.startsWith('*.') ? '*.' : '';
  const { hostname } = new URL(`http://${host.slice(wildcard.length).replace(/\.$/, '')}`);
  const end = port === undefined || port === defaultPorts[start] ? '' : `:${port}`;
  return start + wildcard + hostname + end;
}

function readUrl(value: string): Address | Flaw {
  const [, protocol, authority = '', path = ''] =
    /^(?:([a-z][a-z\d+.-]*):\/\/)?([^/?#]*)(.*)$/is.exec(value) ?? [];
  const hasProtocol = protocol !== undefined;
  if (hasProtocol && !/^https?$/i.test(protocol)) return { code: 'NEEDS_HTTP' };
  if (/^https?:?$/i.test(authority) || value.includes('\\')) return { code: 'INVALID_URL' };
  if (authority.includes('@')) return { code: 'URL_CREDENTIALS' };
  if (/[,;]/.test(authority)) return { code: 'NOT_ONE_ADDRESS' };

  const [, host = authority, port] = /^(\[.*\]|[^:]*):([^:]*)$/.exec(authority) ?? [];
  const kind = readHost(host);
  if (typeof kind !== 'string') return kind;
  if (port !== undefined && !isPort(port)) return { code: 'INVALID_PORT' };

  const hasPath = path !== '' && path !== '/';
  const isMoreThanHost = hasProtocol || hasPath || port !== undefined;
  if (path.includes('*') || (kind === 'wildcard' && isMoreThanHost))
    return { code: 'WILDCARD_URL' };
  const spelling = spellOrigin(protocol, host, port) + (hasPath ? path : '');
  return { kind, hasProtocol, hasPath, spelling };
}

export function readAddress(value: string): Address | Flaw {
  if (/\s/.test(value)) return { code: 'NOT_ONE_ADDRESS' };
  if (isIpv6(value)) {
    return { kind: 'ip', hasProtocol: false, hasPath: false, spelling: spellIp(value) };
  }
  return findInvisibleCharacter(value) ?? readRange(value) ?? readUrl(value);
}

/**
 * One spelling for each address: the protocol and host in lower-case ASCII, without a final dot,
 * a default port or a lone slash. A path keeps its case. What is no address stays as it is.
 */
export function usualSpelling(value: string) {
  if (value.length > limits.targetCharacters) return value;
  const read = readAddress(value);
  return 'code' in read ? value : read.spelling;
}

export type Restriction = (address: Address) => Flaw | undefined;

/** A URL, domain, wildcard domain, IP address or CIDR range, kept as typed. */
export const address = (...restrictions: Restriction[]) =>
  formatted({
    maxCharacters: limits.targetCharacters,
    findFlaw(value) {
      const read = readAddress(value);
      return 'code' in read ? read : restrictions.map((restrict) => restrict(read)).find(Boolean);
    },
  });
