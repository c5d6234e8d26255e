// The `target.scope` part of Burp Suite's project settings, in its advanced mode.

import { blocksOfSpan } from '../validation/ip-span';
import { isOneHost, spellHosts, type Hosts } from './hosts';
import { hasQuery } from './place';
import { readScope, type Pattern, type Rule, type Scope } from './read-scope';

/** A field that is left out matches anything. */
interface BurpRule {
  enabled: true;
  protocol: 'any' | 'http' | 'https';
  /** A regular expression, or an IPv4 range. */
  host: string;
  port?: string;
  file?: string;
}

const escape = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const isIpv6Range = (hosts: Hosts) => hosts.kind === 'ipv6' && !isOneHost(hosts);

/** Burp documents no IPv6 range, so an exclusion of one has to take every IPv6 address. */
const anyIpv6 = '^.*:.*$';

function hostFields(hosts: Hosts): string[] {
  if ('name' in hosts)
    return [`^${hosts.kind === 'wildcard' ? '.+\\.' : ''}${escape(hosts.name)}\\.?$`];
  const spelling = spellHosts(hosts);
  if (hosts.kind === 'ipv6') return [isOneHost(hosts) ? `^\\[?${spelling}\\]?$` : anyIpv6];
  return (blocksOfSpan(spelling) ?? [spelling]).map((block) =>
    block.includes('/') ? block : `^${escape(block)}$`,
  );
}

const burpRules = ({ hosts, protocol, ports }: Rule, file: string | undefined) =>
  hostFields(hosts).map((host): BurpRule => ({
    enabled: true,
    protocol: protocol ?? 'any',
    host,
    port: ports && `^(?:${ports.join('|')})$`,
    file,
  }));

function include(rule: Rule) {
  const { spelling } = rule.path;
  return burpRules(rule, spelling === '' ? undefined : `^${escape(spelling)}(?:[/?].*)?$`);
}

function exclude(rule: Rule) {
  const segments = rule.path.spelling.split('/').filter(Boolean).map(escape);
  const file = `^/+${segments.join('(?:;[^/]*)?/+')}(?:[/?;].*)?$`;
  return burpRules(rule, segments.length === 0 ? undefined : file);
}

const excludePattern = ({ start, end }: Pattern): BurpRule => ({
  enabled: true,
  protocol: 'any',
  host: `^${escape(start)}.*${escape(end)}\\.?$`,
});

/** Burp ignores queries: it would take one app's page in a store for the whole store. */
const fitsBurp = (rule: Rule) => !hasQuery(rule) && !isIpv6Range(rule.hosts);

/** The file, and the entries in scope that Burp has no way to express. */
export function scopeForBurp(scope: Scope): { text: string; leftOut: string[] } {
  const { inclusions, exclusions, mentions, patterns } = readScope(scope);
  const kept = inclusions.filter(fitsBurp);
  const settings = {
    advanced_mode: true,
    exclude: [...[...exclusions, ...mentions].flatMap(exclude), ...patterns.map(excludePattern)],
    include: kept.flatMap(include),
  };
  const keptEntries = new Set(kept.map(({ entry }) => entry));
  return {
    text: `${JSON.stringify({ target: { scope: settings } }, null, 2)}\n`,
    leftOut: scope.inScope.filter((entry) => !keptEntries.has(entry)),
  };
}
