import { monotonicFactory } from 'ulid';

const nextUlid = monotonicFactory();

/** An id such as `rpt_01k…`. Ids sort by creation and are no secret: knowing one grants nothing. */
export const newId = (prefix: string) => `${prefix}_${nextUlid().toLowerCase()}`;
