import { invoiceSortFields } from '@parley/schema';
import { directionOf, type ListState } from '../lists/use-list';

/** The API's sort, and the table's props for it. */
export function sortInvoices(list: ListState) {
  const sorting = list.sorting(invoiceSortFields, { key: 'MONTH', direction: 'descending' });
  return { sorting, sort: { field: sorting.sort.key, direction: directionOf(sorting.sort) } };
}
