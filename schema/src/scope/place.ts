import { limits } from '../limits';
import { readAddress } from '../validation/address';
import { blocksOfSpan } from '../validation/ip-span';
import { ipsOf, type Hosts } from './hosts';
import { decode, readPath, type Path } from './path';

/** Somewhere on a network, as a target or an entry of a scope names it. */
export interface Place {
  hosts: Hosts;
  protocol?: 'http' | 'https';
  /** Absent when it is the protocol's default. */
  port?: number;
  path: Path;
  query: URLSearchParams;
  /** The segments of a route such as `#/admin/users`. */
  fragment: string[];
}

const defaultPorts = { http: 80, https: 443 };

/** What names neither a protocol nor a port is taken for a web address. */
export function portsOf({ protocol, port }: Place): number[] {
  if (port !== undefined) return [port];
  return protocol ? [defaultPorts[protocol]] : Object.values(defaultPorts);
}

export const hasQuery = ({ query, fragment }: Place) => query.size > 0 || fragment.length > 0;

const everythingOn = (hosts: Hosts): Place => ({
  hosts,
  path: { spelling: '', segments: [], looseSegments: [], isAmbiguous: false },
  query: new URLSearchParams(),
  fragment: [],
});

function readSpan(text: string): Place | undefined {
  const blocks = blocksOfSpan(text) ?? [];
  const [start, end] = [blocks.at(0), blocks.at(-1)];
  if (start === undefined || end === undefined) return undefined;
  return everythingOn({ ...ipsOf(start), last: ipsOf(end).last });
}

const addressParts = /^(?:(https?):\/\/)?(?:\[(.*?)\]|([^:/]+))(?::(\d+))?(\/.*)?$/s;

/** Gives nothing for what an asset wouldn't take as an address, whatever follows its `?` or `#`. */
export function readPlace(text: string): Place | undefined {
  if (text.length > limits.targetCharacters) return undefined;
  const [, front = '', query = '', fragment = ''] =
    /^([^?#]*)(\?[^#]*)?(?:#(.*))?$/s.exec(text) ?? [];
  const address = readAddress(front);
  if ('code' in address) return readSpan(text);

  const { kind, spelling } = address;
  const parts = addressParts.exec(spelling);
  if (kind === 'wildcard' || kind === 'range' || !parts) {
    if (front !== text) return undefined;
    return everythingOn(kind === 'wildcard' ? { kind, name: spelling.slice(2) } : ipsOf(spelling));
  }

  const [, protocol, ipv6, name = '', port, path = ''] = parts;
  return {
    hosts: kind === 'ip' ? ipsOf(ipv6 ?? name) : { kind, name },
    protocol: protocol === 'http' || protocol === 'https' ? protocol : undefined,
    port: port === undefined ? undefined : Number(port),
    path: readPath(path),
    query: new URLSearchParams(query),
    fragment: fragment.split('/').filter(Boolean).map(decode),
  };
}
