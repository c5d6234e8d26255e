import { expect, test } from 'vitest';
import { defaultLimits } from '../limits';
import { verdictOf } from './verdict';
import { identityDocumentFile, imageFile } from './file';

test.each([
  ['image/png', 2_097_152, 'accepted'],
  ['image/gif', 1, 'accepted'],
  ['image/jpeg', 2_097_153, 'FILE_TOO_LARGE 2049/2048'],
  ['image/png', 0, 'EMPTY_FILE'],
  ['image/svg+xml', 100, 'FILE_TYPE PNG, JPEG, GIF'],
])('as an image, %s of %i bytes is %s', (type, size, verdict) => {
  expect(verdictOf(imageFile, { type, size })).toBe(verdict);
});

test.each([
  [32_767, 'FILE_TOO_SMALL 31/32'],
  [32_768, 'accepted'],
  [7_340_032, 'accepted'],
  [8_388_608, 'FILE_TOO_LARGE 8192/7168'],
])('an identity document of %i bytes is %s', (size, verdict) => {
  expect(verdictOf(identityDocumentFile(defaultLimits), { type: 'application/pdf', size })).toBe(
    verdict,
  );
});

test('a file is required, and comes back itself', () => {
  const file = new File(['GIF89a'], 'me.gif', { type: 'image/gif' });
  expect(imageFile.parse(file)).toBe(file);
  expect(verdictOf(imageFile, null)).toBe('REQUIRED');
});
