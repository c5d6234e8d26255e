import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import { httpUrl } from './url';

test.each([
  ['https://example.com/@ada?tab=1#top', 'accepted'],
  ['HTTP://intranet:8080', 'accepted'],
  ['example.com', 'NEEDS_HTTP'],
  ['ftp://example.com', 'NEEDS_HTTP'],
  ['javascript://example.com/%0aalert(1)', 'NEEDS_HTTP'],
  ['https:///example.com', 'INVALID_URL'],
  ['https://example.com/a b', 'INVALID_URL'],
  ['https://example.com\\.example.org', 'INVALID_URL'],
  ['https://example.com:99999', 'INVALID_URL'],
  ['https://example.com@example.org', 'URL_CREDENTIALS'],
])('the link %j is %s', (value, verdict) => {
  expect(verdictOf(httpUrl, value)).toBe(verdict);
});
