import { expect, test } from 'vitest';
import { isPressOf } from './key-press';

const plain = { code: '', shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };

test.each([
  ['a letter', 'D', { key: 'd' }, true],
  ['a letter under Caps Lock', 'D', { key: 'D' }, true],
  ['Caps Lock in place of Shift', 'Shift+D', { key: 'D' }, false],
  ['Shift and a letter', 'Shift+D', { key: 'D', shiftKey: true }, true],
  ['an unwanted Shift', 'D', { key: 'D', shiftKey: true }, false],
  ['the browser’s own Ctrl-R', 'R', { key: 'r', ctrlKey: true }, false],
  ['a sign that needs Shift', '?', { key: '?', shiftKey: true }, true],
  ['the top row of a French keyboard', '2', { key: 'é', code: 'Digit2' }, true],
  ['the number pad', '2', { key: '2', code: 'Numpad2' }, true],
])('%s', (_name, shortcut, press, expected) => {
  expect(isPressOf(shortcut, { ...plain, ...press })).toBe(expected);
});
