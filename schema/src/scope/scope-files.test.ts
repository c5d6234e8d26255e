import { expect, test } from 'vitest';
import { scopeAsJson, scopeAsText, scopeFileStem } from './scope-files';

const scope = { inScope: ['*.shop.test', 'Shop "Beta"'], outOfScope: ['pay.shop.test'] };

test('in the text, only what is in scope is not a comment', () => {
  expect(scopeAsText('Shop', scope)).toBe(
    '# Shop\n\n# In scope\n*.shop.test\nShop "Beta"\n\n# Out of scope\n# pay.shop.test\n',
  );
  expect(scopeAsText('Shop', { ...scope, outOfScope: [] })).not.toContain('Out of scope');
});

test('the JSON holds both lists as they are', () => {
  expect(JSON.parse(scopeAsJson('Shop', scope))).toEqual({ program: 'Shop', ...scope });
});

test.each([
  ['Café & Co - 2027', 'café-co-2027-scope'],
  ['../..', 'scope'],
])('the files of %s are named %s', (program, stem) => {
  expect(scopeFileStem(program)).toBe(stem);
});
