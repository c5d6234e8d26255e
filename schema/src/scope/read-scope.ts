import { spellHosts } from './hosts';
import { hasQuery, portsOf, readPlace, type Place } from './place';

export interface Scope {
  inScope: readonly string[];
  outOfScope: readonly string[];
}

/** An entry that is an address. */
export interface Rule extends Place {
  entry: string;
  /** Absent when it covers every port. */
  ports?: number[];
}

/** The host names that start and end so, as `api-*.shop.test` may mean. */
export interface Pattern {
  entry: string;
  start: string;
  end: string;
}

export interface Rules {
  inclusions: Rule[];
  exclusions: Rule[];
  /** The addresses in exclusions that are more than an address, such as `pay.shop.test (live)`. */
  mentions: Rule[];
  patterns: Pattern[];
  /** The entries that match by their text. */
  names: Scope;
}

function sortEntries(entries: readonly string[]) {
  const rules: Rule[] = [];
  const names: string[] = [];
  for (const entry of entries) {
    const place = /\s/.test(entry.trim()) ? undefined : readPlace(entry.trim());
    if (place) rules.push({ ...place, entry });
    else names.push(entry);
  }
  return { rules, names };
}

const isBareHost = ({ protocol, port, path }: Place) =>
  protocol === undefined && port === undefined && path.spelling === '';

const narrowly = (rule: Rule): Rule =>
  isBareHost(rule) ? rule : { ...rule, ports: portsOf(rule) };

/** Whoever excludes `https://pay.shop.test` doesn't mean to leave its other doors open. */
const broadly = (rule: Rule): Rule => ({
  ...rule,
  protocol: undefined,
  ports: rule.port === undefined ? undefined : [rule.port],
});

const siteOf = ({ hosts, path }: Place) => spellHosts(hosts) + path.spelling;

/** A scope that lists `https://shop.test` and excludes `http://shop.test` tells the two apart. */
function readExclusions(exclusions: Rule[], inclusions: Rule[]) {
  const precise = inclusions.filter(({ protocol, port }) => (protocol ?? port) !== undefined);
  const sites = new Set(precise.map(siteOf));
  return exclusions.map((rule) =>
    rule.protocol && !hasQuery(rule) && sites.has(siteOf(rule))
      ? { ...rule, protocol: undefined, ports: portsOf(rule) }
      : broadly(rule),
  );
}

const wordsOf = (entry: string) =>
  entry
    .split(/[\s,;]+/)
    .map((word) => word.replace(/^[("'`<“«]+|[)"'`>”»]{1,3}[.:]?$/g, ''))
    .filter((word) => /[.:]/.test(word));

function readMentions(entries: string[]) {
  const mentions: Rule[] = [];
  const patterns: Pattern[] = [];
  for (const entry of entries) {
    for (const word of wordsOf(entry)) {
      const host = word
        .replace(/^[^/]*\/\//, '')
        .replace(/[/?#].*/s, '')
        .replace(/^.*@/s, '');
      const place = readPlace(word) ?? (host === word ? undefined : readPlace(host));
      if (place) mentions.push(broadly({ ...place, entry }));
      else if (host.includes('*') && /[\p{L}\d]/u.test(host)) {
        const pieces = host
          .toLowerCase()
          .replace(/:[^:]*$/, '')
          .split('*');
        patterns.push({ entry, start: pieces.at(0) ?? '', end: pieces.at(-1) ?? '' });
      }
    }
  }
  return { mentions, patterns };
}

/** Reads what is in scope narrowly and what is out of it broadly, so that a doubt is never a yes. */
export function readScope({ inScope, outOfScope }: Scope): Rules {
  const included = sortEntries(inScope);
  const excluded = sortEntries(outOfScope);
  return {
    inclusions: included.rules.map(narrowly),
    exclusions: readExclusions(excluded.rules, included.rules),
    ...readMentions(excluded.names),
    names: { inScope: included.names, outOfScope: excluded.names },
  };
}
