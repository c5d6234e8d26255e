import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import type { ResponseTargets } from '@parley/schema';
import { fixTargets, type Stage } from './stages';

/** A stage's target, as a cell of figures. A fix's is a range, with each severity's in a tooltip. */
export function describeTarget({ target }: Stage, targets: ResponseTargets) {
  const inDays = (days: number | null) => describeDays(days, targets.countsBusinessDays);
  if (target) return inDays(targets[target]);

  const set = fixTargets.flatMap((fix) => targets[fix.target] ?? []);
  if (set.length === 0) return inDays(null);
  const [least, most] = [Math.min(...set), Math.max(...set)];
  return {
    text: least === most ? inDays(most) : `${least}–${inDays(most)}`,
    explanation: fixTargets
      .map((fix) => {
        const [name, days] = [i18n._(fix.name), inDays(targets[fix.target])];
        return t`${name}: ${days}.`;
      })
      .join(' '),
  };
}

function describeDays(days: number | null, areBusinessDays: boolean) {
  if (days === null) return t`No target`;
  return areBusinessDays
    ? plural(days, { one: '# business day', other: '# business days' })
    : plural(days, { one: '# day', other: '# days' });
}
