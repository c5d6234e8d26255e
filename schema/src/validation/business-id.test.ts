import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import { sirenOrSiret } from './business-id';

test.each([
  ['732 829 320', 'accepted'],
  ['732 829 320 00074', 'accepted'],
  ['356 000 000 00048', 'accepted'],
  ['356 000 000 49837', 'accepted'],
  ['356 000 000 49838', 'INVALID_SIRET'],
  ['732 829 321', 'INVALID_SIRET'],
  ['732 829 320 00075', 'INVALID_SIRET'],
  ['732 829 320 0', 'INVALID_SIRET'],
  ['000 000 000', 'INVALID_SIRET'],
])('%s is %s', (value, verdict) => {
  expect(verdictOf(sirenOrSiret, value)).toBe(verdict);
});
