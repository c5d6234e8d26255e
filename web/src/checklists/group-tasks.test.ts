import { readOutline } from '@parley/schema';
import { expect, test } from 'vitest';
import { groupTasks } from './group-tasks';

test('tasks keep their order, under the sections that hold them', () => {
  const outline = 'Plan\nWeb\n  Login\n    Lockout\n    Reset\n  Headers\nWeb\n  Cookies';
  const groups = groupTasks(readOutline(outline));
  expect(groups.map(({ sections, tasks }) => [sections, tasks.map(({ title }) => title)])).toEqual([
    [[], ['Plan']],
    [
      ['Web', 'Login'],
      ['Lockout', 'Reset'],
    ],
    [['Web'], ['Headers']],
    [['Web'], ['Cookies']],
  ]);
});
