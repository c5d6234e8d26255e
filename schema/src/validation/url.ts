import { limits } from '../limits';
import type { Flaw } from './field-errors';
import { parsesAsUrl } from './parses-as-url';
import { findInvisibleCharacter, formatted } from './text';

function findUrlFlaw(value: string): Flaw | undefined {
  const authority = /^https?:\/\/([^/?#]*)/i.exec(value)?.[1];
  if (authority === undefined) return { code: 'NEEDS_HTTP' };
  if (authority === '' || /[\s\\]/.test(value) || !parsesAsUrl(value))
    return { code: 'INVALID_URL' };
  return authority.includes('@') ? { code: 'URL_CREDENTIALS' } : undefined;
}

/** An address that is safe to link to, kept as typed. */
export const httpUrl = formatted({
  maxCharacters: limits.targetCharacters,
  findFlaw: (value) => findInvisibleCharacter(value) ?? findUrlFlaw(value),
});
