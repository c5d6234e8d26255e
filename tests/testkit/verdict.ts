import { fieldErrorsOf } from '@parley/schema';

/** What a validation rule says of a value: `accepted`, or each error's path, code and detail. */
export function verdictOf(rules, value) {
  const { error } = rules.safeParse(value);
  if (!error) return 'accepted';
  return fieldErrorsOf(error)
    .map(({ path, code, detail }) => [path, code, detail].filter(Boolean).join(' '))
    .join(', ');
}
