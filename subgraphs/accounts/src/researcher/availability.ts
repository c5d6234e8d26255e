import { sql } from 'drizzle-orm';
import { profiles, type ProfileContent } from './profile.table';

type Absence = Pick<ProfileContent, 'unavailableStartAt' | 'unavailableEndAt'>;

export function isUnavailableAt(now: Date, absence: Absence) {
  const { unavailableStartAt: start, unavailableEndAt: end } = absence;
  if (!start && !end) return false;
  return (start ?? now) <= now && (end ?? now) >= now;
}

/** The same rule, as a condition on a row of `profiles`. */
export function unavailableAt(now: Date) {
  const { unavailableStartAt: start, unavailableEndAt: end } = profiles;
  return sql`coalesce(${start}, ${end}) is not null
    and tstzrange(${start}, ${end}, '[]') @> ${now.toISOString()}::timestamptz`;
}
