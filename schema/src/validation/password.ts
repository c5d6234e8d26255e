import type { SettableLimits } from '../limits';
import { rule, type Flaw } from './field-errors';
import { findTooShort, required, text } from './text';

function findMissingClass(password: string): Flaw | undefined {
  if (!/\p{Ll}/u.test(password)) return { code: 'NEEDS_LOWER_CASE' };
  if (!/\p{Lu}/u.test(password)) return { code: 'NEEDS_UPPER_CASE' };
  if (!/\p{Nd}/u.test(password)) return { code: 'NEEDS_DIGIT' };
  if (!/[^\p{L}\p{M}\p{Nd}]/u.test(password)) return { code: 'NEEDS_SPECIAL_CHARACTER' };
  return undefined;
}

export type PasswordLimits = Pick<SettableLimits, 'passwordLeastCharacters'>;

/** Kept exactly as typed. A space counts as a special character. */
export const newPassword = ({ passwordLeastCharacters: least }: PasswordLimits) =>
  required(text(128)).check(
    rule((password: string) => findTooShort(password, least) ?? findMissingClass(password)),
  );
