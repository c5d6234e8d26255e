import { i18n, type MessageDescriptor } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { currencies, type Currency } from '@parley/schema';
import type { Tone } from '@parley/ui-kit';
import type { Filter } from '../lists/list-filters';
import { monthOptions } from './format-month';

export type StatusLooks<Status extends string> = Record<
  Status,
  { label: MessageDescriptor; tone: Tone }
>;

export const statusFilter = (looks: StatusLooks<string>): Filter => ({
  name: 'status',
  label: t`Status`,
  allLabel: t`All statuses`,
  options: Object.entries(looks).map(([value, { label }]) => ({ value, label: i18n._(label) })),
});

export const currencyOptions = (among: readonly Currency[]) =>
  among.map((value) => ({ value, label: value }));

export const currencyFilter = (): Filter => ({
  name: 'currency',
  label: t`Currency`,
  allLabel: t`All currencies`,
  options: currencyOptions(currencies),
});

export const monthFilter = (months: string[]): Filter => ({
  name: 'month',
  label: t`Month`,
  allLabel: t`All months`,
  options: monthOptions(months),
});
