import { beforeAll, expect, test } from 'vitest';
import { useParley } from '../testkit/parley';
import { createPerson } from '../testkit/tenant';

const parley = useParley();
let researcher;
beforeAll(async () => {
  researcher = await createPerson(parley, 'RESEARCHER');
});

const query = 'query ($text: String!) { markdownHtml(text: $text) }';

test.each([
  ['formats', '# A\n\n**b** ~~c~~', '<h1>A</h1>\n<p><strong>b</strong> <del>c</del></p>'],
  ['code', '```js\na<b\n```', '<pre><code class="language-js">a&#x3C;b\n</code></pre>'],
  ['typed HTML as text', '<script>x</script>', '<samp>&#x3C;script>x&#x3C;/script></samp>'],
  ['a link', '[a](https://a.test/?b="c")', '<p><a href="https://a.test/?b=%22c%22">a</a></p>'],
  ['a script’s address without it', '[a](JavaScript:alert(1))', '<p><a>a</a></p>'],
  [
    'an image as a link',
    '![](https://a.test/b)',
    '<p><a href="https://a.test/b">https://a.test/b</a></p>',
  ],
  [
    'a referenced image as a link',
    '![a][b]\n\n[b]: https://a.test',
    '<p><a href="https://a.test">a</a></p>',
  ],
  ['nothing', '', ''],
])('it renders %s', async (_, text, html) => {
  expect(await researcher.run(query, { text })).toBe(html);
});

test('a footnote’s link leads to it, under an id that no page has', async () => {
  const html = await researcher.run(query, { text: 'a[^top]\n\n[^top]: b' });
  expect(html).toContain('href="#user-content-fn-top"');
  expect(html).toContain('<li id="user-content-fn-top">');
});

test('a text that is too intricate comes back as typed, and one that is too long is refused', async () => {
  const nested = `${'> '.repeat(100)}<b>`;
  expect(await researcher.run(query, { text: nested })).toBe(
    `<pre><code>${'> '.repeat(100)}&#x3C;b>\n</code></pre>`,
  );

  const { errors } = await researcher.attempt(query, { text: 'a'.repeat(200_001) });
  expect(errors[0].extensions).toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('a request has room for two texts at most', async () => {
  const { errors } = await researcher.attempt(
    '{ a: markdownHtml(text: "a") b: markdownHtml(text: "b") c: markdownHtml(text: "c") }',
  );
  expect(errors[0].extensions.code).toBe('QUERY_TOO_COSTLY');
});
