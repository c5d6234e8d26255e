import { randomInt } from 'node:crypto';
import { monotonicFactory } from 'ulid';

// The library's own source asks the system for each character, and `randomInt` keeps a supply.
const nextUlid = monotonicFactory(() => randomInt(32) / 32);

/** An id such as `rpt_01k…`. Ids sort by creation and are no secret: knowing one grants nothing. */
export const newId = (prefix: string) => `${prefix}_${nextUlid().toLowerCase()}`;
