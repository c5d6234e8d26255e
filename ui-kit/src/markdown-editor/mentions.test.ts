import { expect, test } from 'vitest';
import { mentionAt } from './mentions';

const names = ['manager', 'zoë-b', 'analyst'];

test.each([
  ['@', ['analyst', 'manager', 'zoë-b']],
  ['Ask (@AN', ['analyst', 'manager']],
  ['@zoe', ['zoë-b']],
  ['@analyst ', undefined],
  ['@nobody', undefined],
  ['security@an', undefined],
  ['https://social.test/@an', undefined],
])('after %j, the editor suggests %j', (text, expected) => {
  expect(mentionAt(`${text} and more`, text.length, names)?.suggested).toEqual(expected);
});
