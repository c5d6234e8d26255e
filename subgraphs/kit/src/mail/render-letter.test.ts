import { expect, test } from 'vitest';
import { renderLetter } from './render-letter';

const letter = {
  subject: '<b>Zoë</b>',
  paragraphs: ['<img src=x onerror="alert(1)">\n& more'],
  action: { label: "L'ouvrir", path: '/confirm/a"b' },
};

test("users' text stays text, and both parts carry the same link", () => {
  const { html, text } = renderLetter(letter, 'fr-FR', 'https://parley.test');
  expect(html).not.toMatch(/<img|<b>/);
  expect(html).toContain('<html lang="fr-FR">');
  expect(html).toContain('&#60;img src=x onerror=&#34;alert(1)&#34;&#62;<br>&#38; more');
  expect(html).toContain('href="https://parley.test/confirm/a%22b"');
  expect(text).toContain(`${letter.paragraphs[0]}\n\nL'ouvrir\nhttps://parley.test/confirm/a%22b`);
});
