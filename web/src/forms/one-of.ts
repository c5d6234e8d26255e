import * as z from 'zod/mini';

/** For a choice that starts empty, and must be made. */
export const oneOf = <const Value extends string>(values: readonly Value[]) =>
  z.pipe(z.string(), z.literal(values));
