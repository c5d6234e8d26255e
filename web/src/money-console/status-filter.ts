import { i18n, type MessageDescriptor } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Tone } from '@parley/ui-kit';
import type { Filter } from '../lists/list-filters';
import type { ListState } from '../lists/use-list';

export type StatusLooks<Status extends string> = Record<
  Status,
  { label: MessageDescriptor; tone: Tone }
>;

/** A queue shows what is pending, unless something is being looked for: that may have any status. */
export function statusFilter<Status extends string>(
  list: ListState,
  statuses: readonly (Status | 'PENDING')[],
  looks: StatusLooks<Status | 'PENDING'>,
  isLookingUp = Boolean(list.search),
) {
  const chosen = statuses.find((status) => status === list.get('status'));
  const filter: Filter = {
    name: 'status',
    label: t`Status`,
    allLabel: isLookingUp ? t`All statuses` : i18n._(looks.PENDING.label),
    options: statuses
      .filter((status) => isLookingUp || status !== 'PENDING' || status === chosen)
      .map((value) => ({ value, label: i18n._(looks[value].label) })),
  };
  return { filter, status: chosen ?? (isLookingUp ? undefined : ('PENDING' as const)) };
}
