import { containsHosts, isSubdomain, shareHosts, type Hosts } from './hosts';
import { startsWith } from './path';
import { hasQuery, portsOf, type Place } from './place';
import type { Rule } from './read-scope';
import type { ScopeReason } from './scope-check';

function findHostMiss(rule: Hosts, target: Hosts): ScopeReason | undefined {
  if (shareHosts(rule, target)) return 'PARTLY_COVERED';
  if (!('name' in rule) || target.kind !== 'domain') return undefined;
  if (rule.name === target.name) return 'BARE_DOMAIN';
  return isSubdomain(target.name, rule.name) ? 'SUBDOMAIN' : undefined;
}

function findServiceMiss({ protocol, ports }: Rule, target: Place): ScopeReason | undefined {
  if (protocol && target.protocol && protocol !== target.protocol) return 'OTHER_PROTOCOL';
  return ports && !portsOf(target).some((port) => ports.includes(port)) ? 'OTHER_PORT' : undefined;
}

const inLowerCase = (segments: string[]) => segments.map((segment) => segment.toLowerCase());

function findPathMiss(rule: Rule, { path }: Place): ScopeReason | undefined {
  const { segments } = rule.path;
  if (segments.length === 0) return undefined;
  if (path.isAmbiguous) return 'AMBIGUOUS_PATH';
  if (startsWith(path.segments, segments)) return undefined;
  const start = path.segments.slice(0, segments.length);
  return startsWith(inLowerCase(start), inLowerCase(segments)) ? 'PATH_CASE' : 'OTHER_PATH';
}

/** A query names one thing among many at one path, as with an app's page in a store. */
function findQueryMiss(rule: Rule, target: Place): ScopeReason | undefined {
  if (!hasQuery(rule)) return undefined;
  if (target.path.segments.length > rule.path.segments.length) return 'OTHER_PATH';
  const valuesOf = ({ query }: Place, key: string) => JSON.stringify(query.getAll(key));
  const isSame = [...new Set(rule.query.keys())].every(
    (key) => valuesOf(rule, key) === valuesOf(target, key),
  );
  return isSame && startsWith(target.fragment, rule.fragment) ? undefined : 'OTHER_QUERY';
}

/** Whether a rule covers all of a target and, if it only comes close, what is missing. */
export function compareInclusion(rule: Rule, target: Place): 'COVERS' | ScopeReason | undefined {
  if (!containsHosts(rule.hosts, target.hosts)) return findHostMiss(rule.hosts, target.hosts);
  return (
    findServiceMiss(rule, target) ??
    findPathMiss(rule, target) ??
    findQueryMiss(rule, target) ??
    'COVERS'
  );
}
