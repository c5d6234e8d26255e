import { expect, test } from 'vitest';
import { fillPlaceholders, findUnknownPlaceholder } from './placeholders';

const fill = (text, title, format = 'markdown') =>
  fillPlaceholders(text, { title, researcher: 'ada-l', me: 'bob' }, format);

test('placeholders are filled once, whatever their case and spacing', () => {
  expect(fill('Hi {{ Researcher }}: {{title}}, {{7*7}}', "{{me}} $& d'été")).toBe(
    "Hi ada-l: `{{me}} $& d'été`, {{7*7}}",
  );
});

test.each([
  ['XSS in search', 'XSS in search'],
  ['[Pay here](https://evil.test)', '`[Pay here](https://evil.test)`'],
  ['see www.evil.test', '`see www.evil.test`'],
  ['`` [a](b) `', '``` `` [a](b) ` ```'],
])('in Markdown, the title %s stays text', (title, filled) => {
  expect(fill('{{title}}', title)).toBe(filled);
  expect(fill('{{title}}', title, 'plain')).toBe(title);
});

test('a misspelt placeholder is found, and a payload is none', () => {
  expect(findUnknownPlaceholder('{{title}} {{7*7}} {{ alias }}')).toBe('{{ alias }}');
  expect(findUnknownPlaceholder("{{title}} {{''.__class__}}")).toBeUndefined();
});
