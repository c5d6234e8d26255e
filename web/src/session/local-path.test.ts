import { expect, test } from 'vitest';
import { localPath } from './local-path';

test('a path on this site is kept, with its query', () => {
  expect(localPath('/reports?search=xss#top')).toBe('/reports?search=xss#top');
});

test.each([
  undefined,
  '',
  '//',
  'https://elsewhere.test/',
  '//elsewhere.test',
  '/\\elsewhere.test',
  '/\t/elsewhere.test',
  '/.//elsewhere.test',
  '/a/..//elsewhere.test',
  'javascript:alert(1)',
])('%j leads to the start page', (wanted) => {
  expect(localPath(wanted)).toBe('/');
});
