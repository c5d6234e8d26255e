import ReactMarkdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { limitEffort } from './limit-effort';

const parse = (children: string) =>
  ReactMarkdown({ children, remarkPlugins: [remarkGfm, limitEffort] });
const fill = (text: string, length = 200_000) => text.repeat(Math.floor(length / text.length));

test.each(
  Object.entries({
    'nested quotes': fill('>'),
    'nested lists': `${fill('- ')}a`,
    'nested brackets': fill('[', 100_000) + fill(']', 100_000),
    'unclosed links': fill('[a]('),
    'nested emphasis': `${fill('*', 99_000)}a${fill('*', 99_000)}`,
    'unclosed comments': `a${fill('<!--')}`,
    'unclosed code spans': Array.from({ length: 600 }, (_, index) => fill('`', index + 1)).join(
      ' ',
    ),
    'an address with a trail': `http://a.test/${fill(')')}a`,
    'list items': fill('- a\n'),
    'table cells': `|a|\n|-|\n${fill('|a')}`,
    'rows padded to a wide header': `${fill('|a', 1_000)}\n${fill('|-', 1_000)}\n${fill('a\n', 1_000)}`,
    'references to a long address': `[a]: /${fill('a', 150_000)}\n\n${fill('[a] ', 400)}`,
    'code blocks': fill('```\n```\n', 8_000),
  }),
)('it gives up on a flood of %s', (_name, text) => {
  expect(() => parse(text)).toThrow('too intricate');
});

const step = [
  '## Step',
  `Send **this** with \`id=1\`, and read [the answer](https://shop.test/a). ${fill('word ', 500)}`,
  '- one\n  - two\n\n> three',
  '| Role | Result |\n| --- | --- |\n| Guest | 200 |',
  '```http\nGET / HTTP/1.1\nHost: shop.test\n```\n\n',
].join('\n\n');

test.each(
  Object.entries({
    'a report of fifty formatted steps': step.repeat(50),
    'prose of the greatest length allowed': fill(`${fill('Some words, then more. ', 1_000)}\n\n`),
    'two hundred references': `[a]: /${fill('a', 2_000)}\n\n${'See [a].\n\n'.repeat(200)}`,
    'a code block full of marks': `\`\`\`\n${fill(`${fill('[{"a_b":[*]}],', 100)}\n`)}\`\`\``,
  }),
)('it changes nothing in %s', (_name, children) => {
  expect(parse(children)).toEqual(ReactMarkdown({ children, remarkPlugins: [remarkGfm] }));
});
