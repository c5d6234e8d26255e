import * as z from 'zod/mini';
import { dateOrders, importFields, importStates } from '../imports';
import { limits } from '../limits';
import { text } from './text';
import { timeZoneName } from './time-zone';

const cell = text(limits.titleCharacters);

const listOf = <Entry extends z.ZodMiniType>(entry: Entry) =>
  z.nullish(
    z.array(entry).check(z.refine((all) => all.length <= limits.importColumns, 'TOO_MANY')),
  );

/** How to read a file, where it doesn't say so itself. */
export const importOptionRules = z.object({
  columns: listOf(z.object({ field: z.enum(importFields), column: z.nullish(cell) })),
  states: listOf(z.object({ value: cell, state: z.enum(importStates) })),
  dateOrder: z.nullish(z.enum(dateOrders)),
  timeZone: z.nullish(timeZoneName),
});
export type ImportOptions = z.infer<typeof importOptionRules>;
