import { expect, test } from 'vitest';
import { localPath, withNext } from './local-path';

test('a path on this site is kept, with its query', () => {
  expect(localPath('/reports?search=xss#top')).toBe('/reports?search=xss#top');
});

test('a wanted path is handed to the next page in one parameter', () => {
  expect(withNext('/signup', '/reports?a=1&b=2')).toBe('/signup?next=%2Freports%3Fa%3D1%26b%3D2');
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
  expect(withNext('/signup', wanted)).toBe('/signup');
});
