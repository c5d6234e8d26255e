import * as z from 'zod/mini';
import { limits } from '../limits';
import { rule } from '../validation/field-errors';
import { offNetworkTarget } from '../validation/target';
import { findExcess } from '../validation/target-list';

/** The size comes first, so that a list past the limits gets one error and is not read. */
const entries = z.pipe(
  z
    .array(z.string())
    .check(
      rule((list: string[]) =>
        list.length > limits.targetsPerList
          ? { code: 'TOO_MANY', detail: String(limits.targetsPerList) }
          : findExcess(list.join('\n')),
      ),
    ),
  z.array(offNetworkTarget),
);

export const scopeCheckRules = z.object({
  target: offNetworkTarget,
  inScope: entries,
  outOfScope: entries,
});
