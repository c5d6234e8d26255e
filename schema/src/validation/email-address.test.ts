import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import { emailAddress } from './email-address';

const ofLength = (length) =>
  `${'a'.repeat(64)}@${'b'.repeat(63)}.${'c'.repeat(63)}.${'d'.repeat(length - 197)}.com`;

test.each(["O'Brien+bugs@mail.example.co.uk", 'a@bücher.example', 'a@例え.テスト', ofLength(254)])(
  'accepts %s, trimmed',
  (address) => {
    expect(emailAddress.parse(` ${address} `)).toBe(address);
  },
);

test.each([
  'ada',
  'ada@',
  '@example.com',
  'ada@example',
  'ada..l@example.com',
  'ada@example..com',
  'ada@-example.com',
  'ada@192.0.2.1',
  'ada@[192.0.2.1]',
  'ada@ex%61mple.com',
  'ada@example.com,eve@example.com',
  'ada,eve@example.com',
  'Ada <ada@example.com>',
  '"ada"@example.com',
  'ada(eve)@example.com',
  'team:ada@example.com;',
  'eve%example.org@example.com',
  '=?utf-8?q?eve=40example.org?=@example.com',
  `${'a'.repeat(65)}@example.com`,
])('refuses %s', (address) => {
  expect(verdictOf(emailAddress, address)).toBe('INVALID_EMAIL');
});

test('names a line break, and the limit', () => {
  expect(verdictOf(emailAddress, 'a@example.com\r\nBcc: e')).toBe('FORBIDDEN_CHARACTER U+000D');
  expect(verdictOf(emailAddress, ofLength(255))).toBe('TOO_LONG 254');
});
