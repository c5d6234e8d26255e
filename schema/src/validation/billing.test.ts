import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import * as z from 'zod/mini';
import { paymentMethodOwnerCheck } from './billing';

const complete = { address: '1 rue Haute', city: 'Lyon', postalCode: '69001', country: 'FR' };
const owner = (address) => z.string().check(paymentMethodOwnerCheck(address));

test('an owner needs a complete billing address, unless left empty', () => {
  expect(verdictOf(owner(complete), 'Ada')).toBe('accepted');
  expect(verdictOf(owner(null), '')).toBe('accepted');
  expect(verdictOf(owner(null), 'Ada')).toBe('NEEDS_BILLING_ADDRESS');
  expect(verdictOf(owner({ ...complete, city: ' ' }), 'Ada')).toBe('NEEDS_BILLING_ADDRESS');
});
