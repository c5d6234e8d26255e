import { badInput, Refusal } from '@parley/kit';
import { loginKey, type ErrorCode } from '@parley/schema';

interface Named {
  id: string;
  name: string;
}

/**
 * Refuses a new or renamed entry that a short list has no place for. Lock the list before reading it.
 * Names are unique whatever their case, because people pick entries by typing them.
 */
export function requirePlace(
  list: Named[],
  { id, name }: { id?: string; name: string },
  limit: { entries: number; code: ErrorCode },
) {
  const others = list.filter((entry) => entry.id !== id);
  if (others.some((other) => loginKey(other.name) === loginKey(name))) {
    throw badInput({ path: 'name', code: 'TAKEN' });
  }
  if (others.length >= limit.entries) throw new Refusal(limit.code);
}

export const byName = <Entry extends Named>(list: Entry[]) =>
  list.toSorted((one, other) => one.name.localeCompare(other.name, 'en'));
