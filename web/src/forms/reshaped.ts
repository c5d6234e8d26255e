import { fieldErrorsOf, type Rules } from '@parley/schema';
import * as z from 'zod/mini';

/** Checks a form, which is flat, with the rules of an input that has another shape. */
export const reshaped = <Values, Checked>(
  rules: Rules<Checked>,
  toInput: (values: Values) => unknown,
  fieldAt = (path: string) => path,
): Rules<Checked, Values> =>
  z.pipe(
    z.custom<Values>(),
    z.transform((values: Values, { issues }) => {
      const result = rules.safeParse(toInput(values));
      if (result.success) return result.data;
      for (const { path, ...params } of fieldErrorsOf(result.error)) {
        const message = params.code;
        issues.push({ code: 'custom', input: values, message, params, path: [fieldAt(path)] });
      }
      return z.NEVER;
    }),
  );
