import { fieldErrorsOf, type Rules } from './field-errors';

/** For tests, what a rule says of a value: `accepted`, or each error's path, code and detail. */
export function verdictOf(rules: Rules<unknown>, value: unknown): string {
  const { error } = rules.safeParse(value);
  if (!error) return 'accepted';
  return fieldErrorsOf(error)
    .map(({ path, code, detail }) => [path, code, detail].filter(Boolean).join(' '))
    .join(', ');
}
