import type { TableSort } from '@parley/ui-kit';
import { useMatch, useNavigate, useSearch } from '@tanstack/react-router';
import type { SortDirection } from '../api/schema.gen';
import { useDebounced } from '../api/use-debounced';
import { stringifySearch } from './stringify-search';

type Changes = Record<string, string | null>;

/**
 * A list's search, filters, sort and page. They live in the URL, so Back and links both work.
 * `whenBare` stands for the parameters of an address that has none.
 */
export function useList(whenBare: Record<string, string> = {}) {
  const given: Record<string, unknown> = useSearch({ strict: false });
  const parameters = Object.keys(given).length > 0 ? given : whenBare;
  const pathname = useMatch({ strict: false }).pathname.replace(/(.)\/$/, '$1');
  const navigate = useNavigate();

  function get(name: string) {
    const value = parameters[name];
    return typeof value === 'string' && value !== '' ? value : undefined;
  }

  /** The known values of a parameter that has several, as in `type=API,CMS`. */
  const getAll = <Value extends string>(name: string, known: readonly Value[]) =>
    known.filter((value) => get(name)?.split(',').includes(value));

  // A cursor belongs to one search and one order, so any other change returns to the first page.
  const hrefWith = (changes: Changes) =>
    pathname + stringifySearch({ ...parameters, after: null, ...changes });

  function change(changes: Changes, options: { replace?: boolean; ignoreBlocker?: boolean } = {}) {
    void navigate({ href: hrefWith(changes), resetScroll: false, ...options });
  }

  /** The props of a sortable table. In the URL, `sort=-date` is descending and `sort=date` not. */
  function sorting<Key extends string>(keys: readonly Key[], usual: TableSort<Key>) {
    const asked = get('sort') ?? '';
    const key = keys.find((candidate) => candidate === asked.replace(/^-/, ''));
    const direction = asked.startsWith('-') ? 'descending' : 'ascending';
    const sort: TableSort<Key> = key ? { key, direction } : usual;
    const onSortChange = (next: TableSort<Key>) =>
      change({ sort: (next.direction === 'descending' ? '-' : '') + next.key });
    return { sort, onSortChange };
  }

  return {
    get,
    getAll,
    hrefWith,
    change,
    sorting,
    after: get('after'),
    /** What to ask the server for: the typed search, once it has settled. */
    search: useDebounced(get('search')),
  };
}

export const directionOf = ({ direction }: TableSort): SortDirection =>
  direction === 'ascending' ? 'ASCENDING' : 'DESCENDING';

export type ListState = ReturnType<typeof useList>;
