import { bigint, text, timestamp } from 'drizzle-orm/pg-core';
import { newId } from '../ids';

export const primaryId = (prefix: string) =>
  text()
    .primaryKey()
    .$defaultFn(() => newId(prefix));

/** A moment, as exact as a `Date`. It has no default: the clock gives the time. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });

/** An integer of up to 53 bits, such as an amount in minor units. */
export const safeInt = () => bigint({ mode: 'number' });
