import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from './markdown';

const render = (children: string) => renderToStaticMarkup(createElement(Markdown, { children }));

test('HTML is shown as the text that was typed', () => {
  const html = render('<script>alert(1)</script>\n\nThen <img src=x onerror=alert(2)> runs.');
  expect(html).toContain('&lt;script&gt;alert(1)&lt;/script&gt;');
  expect(html).toContain('&lt;img src=x onerror=alert(2)&gt;');
  expect(html).not.toMatch(/<script|<img/);
});

test('an image becomes a link, and is not loaded', () => {
  const html = render('![proof](https://images.test/proof.png)');
  expect(html).toContain('<a href="https://images.test/proof.png"');
  expect(html).not.toMatch(/<img|<link/);
});

test('a link that would run a script keeps its text and loses its address', () => {
  expect(render('[open](javascript:alert(1))')).toContain('<p>open</p>');
});
