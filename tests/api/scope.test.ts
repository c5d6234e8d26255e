import { expect, test } from 'vitest';
import { Client } from '../testkit/client';
import { useParley } from '../testkit/parley';
import { CheckScopeDocument } from '../testkit/scope.gen';

const visitor = new Client(useParley());
const question = { target: 'a.shop.test', inScope: ['*.shop.test'], outOfScope: ['pay.shop.test'] };
const blank = { verdict: 'NOT_LISTED', rule: null, reason: null, nearRule: null };

test.each([
  [{ target: 'A.SHOP.test' }, { verdict: 'IN_SCOPE', rule: '*.shop.test' }],
  [{ outOfScope: null }, { verdict: 'IN_SCOPE', rule: '*.shop.test' }],
  [{ target: 'pay.shop.test' }, { verdict: 'EXCLUDED', rule: 'pay.shop.test' }],
  [{ target: 'shop.test' }, { reason: 'BARE_DOMAIN', nearRule: '*.shop.test' }],
  [{ target: 'myshop.test' }, {}],
  [{ inScope: [], outOfScope: undefined }, {}],
])('a visitor who asks %j is told %j', async (change, answer) => {
  expect(await visitor.run(CheckScopeDocument, { ...question, ...change })).toEqual({
    ...blank,
    ...answer,
  });
});

test.each([
  ['target is required.', { target: ' ' }],
  ['target is longer than 2048 characters.', { target: 'a'.repeat(2_049) }],
  ['inScope.1 is longer than 2048 characters.', { inScope: ['a.test', 'a'.repeat(2_049)] }],
  ['inScope has too many items: the maximum is 500.', { inScope: Array(501).fill('') }],
  [
    'outOfScope is longer than 100000 characters.',
    { outOfScope: Array(51).fill('a'.repeat(2_000)) },
  ],
])('%s', async (message, change) => {
  const { errors } = await visitor.attempt(CheckScopeDocument, { ...question, ...change });
  expect(errors).toMatchObject([{ message, extensions: { code: 'BAD_USER_INPUT' } }]);
});

test('one request holds at most 24 checks', async () => {
  const field = (_, at) => `c${at}: scopeCheck(target: "a.test", inScope: []) { verdict }`;
  const checks = (length) => `{ ${Array.from({ length }, field).join(' ')} }`;
  expect(await visitor.outcome(checks(24))).toBe('OK');
  expect(await visitor.outcome(checks(25))).toBe('QUERY_TOO_COSTLY');
});
