import { expect, test } from 'vitest';
import { compareLines } from './compare-lines';
import { foldLines } from './fold-lines';

const numbered = (count: number, word: string) =>
  Array.from({ length: count }, (_, index) => `${word} ${index}`);

test('each line has its number in the versions that have it', () => {
  expect(compareLines('a\nb\nc', 'a\nc\nd')).toMatchObject([
    { kind: 'same', before: 1, after: 1 },
    { kind: 'removed', before: 2 },
    { kind: 'same', before: 3, after: 2 },
    { kind: 'added', after: 3 },
  ]);
});

test('a rewritten line marks only the words that changed', () => {
  const changed = compareLines('Wait 30 days', 'Wait 90 days').map(({ parts }) =>
    parts.filter(({ isChanged }) => isChanged).map(({ text }) => text),
  );
  expect(changed).toEqual([['30'], ['90']]);
});

test('line endings are not changes', () => {
  expect(compareLines('a\r\nb\r\n', 'a\nb').map(({ kind }) => kind)).toEqual(['same', 'same']);
});

test('texts too different to compare are shown as replaced, with no line lost', () => {
  const lines = compareLines(numbered(900, 'old').join('\n'), numbered(800, 'new').join('\n'));
  expect(lines.filter(({ kind }) => kind === 'removed')).toHaveLength(900);
  expect(lines.filter(({ kind }) => kind === 'added')).toHaveLength(800);
});

test('lines far from any change are folded', () => {
  const before = numbered(20, 'line');
  const lines = compareLines(before.join('\n'), before.toSpliced(10, 0, 'new').join('\n'));
  expect(foldLines(lines, 3).map(({ isFolded, lines }) => [isFolded, lines.length])).toEqual([
    [true, 7],
    [false, 7],
    [true, 7],
  ]);
});
