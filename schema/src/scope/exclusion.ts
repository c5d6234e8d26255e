import { containsHosts, isOneHost, isSubdomain, shareHosts, spellHosts } from './hosts';
import { startsWith } from './path';
import { portsOf, type Place } from './place';
import type { Pattern, Rule } from './read-scope';
import type { ScopeReason } from './scope-check';

/** Whether an exclusion takes all of a target and, if it may take some, why. */
export function compareExclusion(rule: Rule, target: Place): 'COVERS' | ScopeReason | undefined {
  if (!shareHosts(rule.hosts, target.hosts)) return undefined;
  const { ports, path } = rule;
  if (!isOneHost(target.hosts))
    return containsHosts(rule.hosts, target.hosts) ? 'COVERS' : 'PARTLY_EXCLUDED';
  if (ports && !portsOf(target).some((port) => ports.includes(port))) return undefined;
  if (!startsWith(target.path.looseSegments, path.looseSegments))
    return target.path.isAmbiguous ? 'AMBIGUOUS_PATH' : undefined;
  return holdsQuery(target, rule) ? 'COVERS' : undefined;
}

function holdsQuery(target: Place, rule: Rule) {
  const isAlike = (one: string, other = '') => one.toLowerCase() === other.toLowerCase();
  if (!rule.fragment.every((part, index) => isAlike(part, target.fragment[index]))) return false;
  if (rule.query.size === 0) return true;
  const pairsOf = ({ query }: Place) => [...query].map((pair) => pair.join('=').toLowerCase());
  const pairs = new Set(pairsOf(target));
  return pairsOf(rule).every((pair) => pairs.has(pair));
}

export function mayFit({ start, end }: Pattern, { hosts }: Place) {
  const name = spellHosts(hosts);
  if (hosts.kind === 'wildcard') return name.endsWith(end) || isSubdomain(end, hosts.name);
  return name.startsWith(start) && name.endsWith(end);
}
