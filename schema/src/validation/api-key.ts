import * as z from 'zod/mini';
import { apiScopes } from '../vocabulary';
import { listOf } from './list';
import { formatted, orEmpty } from './text';
import { httpUrl } from './url';

export const apiKeyRules = z.object({
  name: formatted({ maxCharacters: 100 }),
  redirectUrl: orEmpty(httpUrl),
  scopes: listOf(z.enum(apiScopes), { min: 1, max: apiScopes.length }),
});
