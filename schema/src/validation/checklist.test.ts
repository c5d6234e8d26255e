import { expect, test } from 'vitest';
import { checklistTemplateRules, readOutline } from './checklist';
import { fieldErrorsOf } from './field-errors';

const items = [
  { title: 'Sessions', depth: 0, isTask: false },
  { title: 'Cookies', depth: 1, isTask: false },
  { title: 'Secure flag', depth: 2, isTask: true },
  { title: 'Sign-out', depth: 1, isTask: true },
  { title: 'Uploads', depth: 0, isTask: true },
];

test.each(
  Object.entries({
    spaces: 'Sessions\n  Cookies\n    Secure flag\n  Sign-out\nUploads',
    'a byte order mark and CRLF':
      '\ufeffSessions\r\n Cookies\r\n  Secure flag\r\n Sign-out\r\nUploads\r\n',
    'CR alone': 'Sessions\r Cookies\r  Secure flag\r Sign-out\rUploads',
    "a spreadsheet's cells":
      'Sessions\t\t\n\tCookies\t\n\t\tSecure flag\n\tSign-out\t\n\t\t\nUploads\t\t',
    'tabs among spaces': 'Sessions\n\tCookies\n\t  Secure flag\n    Sign-out\nUploads',
    'no-break spaces':
      'Sessions\n\u00a0Cookies\n\u00a0\u00a0Secure\u00a0flag\n\u00a0Sign-out\nUploads',
    'a margin and empty lines':
      '\n   Sessions \n\n     Cookies\n       Secure   flag\n \n     Sign-out\n   Uploads',
    'uneven steps': 'Sessions\n    Cookies\n     Secure flag\n  Sign-out\nUploads',
    'list markers': '- Sessions\n  * Cookies\n    + [ ] Secure flag\n  • [X] Sign-out\n[x] Uploads',
    "a word processor's bullets":
      '•\tSessions\n\t◦\tCookies\n\t\t▪\tSecure flag\n\t–\tSign-out\n•\tUploads',
  }),
)('an outline reads the same with %s', (_name, outline) => {
  expect(readOutline(outline)).toEqual(items);
});

test('what only looks like a list marker stays in the title', () => {
  const titles = ['-1 as a quantity', '*.acme.test', '[x]ss', '4.2 Sessions'];
  expect(readOutline(titles.join('\n')).map(({ title }) => title)).toEqual(titles);
});

test.each([
  ['\ufeff \r\n', 'REQUIRED'],
  ['a\n b\n  c\n   d', undefined],
  ['a\n b\n  c\n   d\n    e', 'NESTED_TOO_DEEP'],
  ['a\n'.repeat(500), undefined],
  ['a\n'.repeat(501), 'TOO_MANY'],
  ['a'.repeat(200), undefined],
  ['a'.repeat(201), 'LINE_TOO_LONG'],
])('an outline is kept within its limits (%#)', (outline, code) => {
  const { error } = checklistTemplateRules.safeParse({ title: 'Web', description: '', outline });
  expect(error && fieldErrorsOf(error)[0].code).toBe(code);
});
