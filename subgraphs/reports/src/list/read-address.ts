import { badInput, check } from '@parley/kit';
import { filterRules, listFilters, sortRules } from './list.rules';

const parameters = Object.keys({ ...filterRules.shape, ...sortRules.shape });

/** The filter and sort of a query string, in which commas separate the values of a list. */
export function readAddress(query: Record<string, unknown>) {
  const entries = Object.entries(query).map(([name, value]): [string, unknown] => {
    // Ignoring a misspelt filter would export more than was meant.
    if (!parameters.includes(name)) throw badInput({ path: name, code: 'INVALID' });
    return [name, name in listFilters ? [value].flat().join().match(/[^,]+/g) : value];
  });
  const given = Object.fromEntries(entries);
  const { sort: field, direction } = check(sortRules, given);
  return { filter: given, sort: { field, direction } };
}
