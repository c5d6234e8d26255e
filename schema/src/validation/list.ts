import * as z from 'zod/mini';
import { rule, type Rules } from './field-errors';

/** Items are compared as `item` gives them, so two spellings of one value are a repeat. */
export const listOf = <Output, Input>(
  item: Rules<Output, Input>,
  { min = 0, max }: { min?: number; max: number },
) =>
  z.array(item).check(
    rule((items: Output[]) => {
      if (items.length < min) return { code: 'TOO_FEW', detail: String(min) };
      if (items.length > max) return { code: 'TOO_MANY', detail: String(max) };
      const distinct = new Set(items.map((each) => JSON.stringify(each)));
      return distinct.size < items.length ? { code: 'REPEATED' } : undefined;
    }),
  );
