import * as z from 'zod/mini';
import { rule, type Flaw } from './field-errors';

/** PostgreSQL can't store U+0000, and half of a surrogate pair would be silently replaced. */
const unstorable = /[\0\p{Surrogate}]/u;

/** Controls, line breaks, and the overrides that make text read otherwise than it is stored. */
const unprintable = /[\p{Control}\p{Surrogate}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

function findCharacter(value: string, forbidden: RegExp): Flaw | undefined {
  const codePoint = forbidden.exec(value)?.[0].codePointAt(0);
  if (codePoint === undefined) return undefined;
  const detail = `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
  return { code: 'FORBIDDEN_CHARACTER', detail };
}

export const findUnstorableCharacter = (value: string) => findCharacter(value, unstorable);

function checkedString(maxCharacters: number, forbidden: RegExp) {
  return z.string().check(
    rule((value: string) =>
      // Counted in code points, so that an emoji is one character.
      value.length > maxCharacters && Array.from(value).length > maxCharacters
        ? { code: 'TOO_LONG', detail: String(maxCharacters) }
        : findCharacter(value, forbidden),
    ),
  );
}

/** Any text, kept exactly as typed. */
export const text = (maxCharacters: number) => checkedString(maxCharacters, unstorable);

/** One printable line of any script, kept exactly as typed. */
export const line = (maxCharacters: number) => checkedString(maxCharacters, unprintable);

export const required = (schema: z.ZodMiniString<string>) =>
  schema.check(z.refine((value) => value.trim() !== '', 'REQUIRED'));
