import type { IdentityRefusalReason } from '@parley/schema';
import type { Verdict } from '../identity/decide-identity';
import type { Verification } from './answers';

/** By their words, since each kind of check has codes of its own. The first that matches counts. */
const reasons: [RegExp, IdentityRefusalReason][] = [
  [/MATCH_ACCOUNT/, 'MISMATCHED_ACCOUNT_DATA'],
  [/MATCH_USER|NAME.*MATCH|MATCH.*NAME|DATA.*MATCH/, 'MISMATCHED_DATA'],
  [/EXPIRED/, 'EXPIRED'],
  [/UNREADABLE|QUALITY|BLUR/, 'UNREADABLE'],
  [/NOT_ACCEPTED|NOT_SUPPORTED|UNSUPPORTED/, 'NOT_ACCEPTED'],
  [/INCOMPLETE/, 'INCOMPLETE'],
  [/MISSING/, 'MISSING'],
];

const reasonFor = (code: string) => reasons.find(([words]) => words.test(code))?.[1] ?? 'OTHER';

/** A suspicion is not told to the person whom it is about. */
const isSuspicion = (code: string) => /FALSIFIED|FRAUD/.test(code);

export function refusalOf({ Checks }: Verification): Verdict {
  const given = (Checks ?? [])
    .filter(({ CheckStatus }) => CheckStatus === 'REFUSED')
    .flatMap(({ Type, Reasons }) => (Reasons?.length ? Reasons : [{ Type, Value: null }]));
  const ours = new Set(given.map(({ Type }) => reasonFor(Type)));
  const notes = given.flatMap(({ Type, Value }) => (Value && !isSuspicion(Type) ? Value : []));
  return {
    status: 'REFUSED',
    refusalReasons: ours.size > 0 ? [...ours] : ['OTHER'],
    note: [...new Set(notes)].join(' ').slice(0, 1000),
  };
}
