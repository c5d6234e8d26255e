import * as z from 'zod/mini';
import { auditEntryTypes } from '../audit';
import { isDateAfter } from './dates';
import { listOf } from './list';
import { line } from './text';

/** PostgreSQL has no year 0, and reads none of five digits in this form. */
export const moment = z.pipe(
  z.union([
    z.date(),
    z.pipe(
      z.iso.datetime({ offset: true }),
      z.transform((text) => new Date(text)),
    ),
  ]),
  z.date().check(z.refine((date) => date.getUTCFullYear() > 0 && date.getUTCFullYear() < 10_000)),
);

export const auditFilterRules = z
  .object({
    from: z.nullish(moment),
    to: z.nullish(moment),
    type: z.nullish(z.enum(auditEntryTypes)),
    users: z.nullish(listOf(line(100), { max: 50 })),
  })
  .check(isDateAfter('to', 'from'));
