import { expect, test } from 'vitest';
import { parsesAsUrl } from './parses-as-url';

test('an accented host parses, however many times it is asked about', () => {
  const answers = new Set(
    Array.from({ length: 50_000 }, () => parsesAsUrl('https://bücher.test/')),
  );
  expect([...answers, parsesAsUrl('https://')]).toEqual([true, false]);
});
