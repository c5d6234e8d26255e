import { limits } from '../limits';
import { compareExclusion, mayFit } from './exclusion';
import { compareInclusion } from './inclusion';
import { readPlace, type Place } from './place';
import { readScope, type Rules, type Scope } from './read-scope';
import { scopeReasons, type ScopeCheck, type ScopeReason } from './scope-check';

/** Only what every parser takes for a username and password: no `\`, and no second `@`. */
const userInfo = /^(https?:\/\/)[\w.~%:+!$&=*-]*@/i;

const looksLikeAddress = /^\S*(?:\/\/|[^\s.]\.[^\s.]|::)/;

/** Reads a scope once, and gives a function that judges any number of targets by it. */
export function scopeChecker(scope: Scope): (target: string) => ScopeCheck {
  const rules = readScope(scope);

  return (typed) => {
    const target = typed.trim();
    if (target.length > limits.targetCharacters) return notListed('UNREADABLE');
    const excludedName = findName(rules.names.outOfScope, target);
    if (excludedName !== undefined) return { verdict: 'EXCLUDED', rule: excludedName };

    const place = readPlace(target.replace(userInfo, '$1'));
    const check = place && checkPlace(rules, place);
    if (check) return check;

    const name = findName(rules.names.inScope, target);
    if (name !== undefined) return { verdict: 'IN_SCOPE', rule: name };
    if (place) return notListed(userInfo.test(target) ? 'USER_INFO' : undefined);
    return notListed(looksLikeAddress.test(target) ? 'UNREADABLE' : undefined);
  };
}

const notListed = (reason?: ScopeReason, nearRule?: string): ScopeCheck => ({
  verdict: 'NOT_LISTED',
  reason,
  nearRule,
});

const plainName = (name: string) => name.trim().normalize('NFC').toLowerCase().replace(/\s+/g, ' ');

function findName(names: readonly string[], target: string) {
  const wanted = plainName(target);
  return wanted === '' ? undefined : names.find((name) => plainName(name) === wanted);
}

interface Comparison {
  entry: string;
  outcome: 'COVERS' | ScopeReason | undefined;
}

function checkPlace(rules: Rules, place: Place): ScopeCheck | undefined {
  const exclusions = rules.exclusions.map((rule) => ({
    entry: rule.entry,
    outcome: compareExclusion(rule, place),
  }));
  const exclusion = findCover(exclusions);
  if (exclusion) return { verdict: 'EXCLUDED', rule: exclusion.entry };

  const inclusions = rules.inclusions.map((rule) => ({
    entry: rule.entry,
    outcome: compareInclusion(rule, place),
  }));
  const inclusion = findCover(inclusions);
  if (!inclusion) return findNearest(inclusions);

  const unclear =
    rules.mentions.find((rule) => compareExclusion(rule, place)) ??
    rules.patterns.find((pattern) => mayFit(pattern, place));
  if (unclear) return notListed('UNCLEAR_EXCLUSION', unclear.entry);
  return findNearest(exclusions) ?? { verdict: 'IN_SCOPE', rule: inclusion.entry };
}

const findCover = (comparisons: Comparison[]) =>
  comparisons.find(({ outcome }) => outcome === 'COVERS');

function findNearest(comparisons: Comparison[]) {
  for (const reason of scopeReasons) {
    const near = comparisons.find(({ outcome }) => outcome === reason);
    if (near) return notListed(reason, near.entry);
  }
  return undefined;
}
