import { readPlace } from '@parley/schema';

/** A report's target, without what changes from one researcher's session to the next. */
export interface Target {
  /** Null if the target is no address, but an app's name or a sentence. */
  host: string | null;
  /** With `*` in place of each id. For what is no address, the whole text. */
  path: string[];
  parameters: string[];
}

/** A number, a UUID or a hash, a long mix of letters and digits, or `{id}`, `:id` and `<id>`. */
const id = /^(?:\d+|(?=.*\d)(?:[\da-f-]{8,}|\w{16,})|[{:<[].*)$/;

export function targetOf(scopeUrl: string): Target {
  const place = readPlace(scopeUrl);
  if (!place) return { host: null, path: [scopeUrl.toLowerCase()], parameters: [] };

  const { hosts, path, fragment, query } = place;
  // `#/orders` is a route, and `#reviews` a place in the page.
  const route = /#!?\//.test(scopeUrl) ? fragment : [];
  return {
    host: 'name' in hosts ? hosts.name.replace(/^www\./, '') : String(hosts.first),
    path: [...path.looseSegments, ...route].map((segment) => (id.test(segment) ? '*' : segment)),
    parameters: [...query.keys()],
  };
}

export const nameOf = ({ host, path }: Target) => [host, ...path].join('/');

export type Agreement = 'SAME' | 'UNKNOWN' | 'DIFFERENT';

/** A site may hold any of its pages, and one page may be served by two hosts, as staging's is. */
export function compareTargets(one: Target, other: Target): Agreement {
  if (nameOf(one) === nameOf(other)) return nameOf(one) === '/' ? 'UNKNOWN' : 'SAME';
  if (one.host === null || other.host === null) return 'UNKNOWN';

  const depth = Math.min(one.path.length, other.path.length);
  const isWithin = one.path.slice(0, depth).every((segment, at) => segment === other.path[at]);
  return isWithin && (one.host === other.host || depth > 0) ? 'UNKNOWN' : 'DIFFERENT';
}
