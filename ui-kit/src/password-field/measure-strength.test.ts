import { expect, test } from 'vitest';
import { measureStrength } from './measure-strength';

test.each([
  ['password', 'topTen'],
  ['p@ssw0rd', 'l33t'],
  ['aaaaaaaaaaaa', 'simpleRepeat'],
  ['abcdefghijklm', 'sequences'],
  ['ELEPHANT', 'allUppercase'],
  ['elephant', 'allLowercase'],
  ['tnahpele', 'reverseWords'],
  ['unsalted', 'wordByItself'],
  ['x'.repeat(129), 'tooLong'],
])('%s earns the hint %s', (password, hint) => {
  expect(measureStrength(password, [], 12).hints).toContain(hint);
});

test('under the advised length, a password is at best medium', () => {
  expect(measureStrength('k9#Vq2!xZ7w', [], 12)).toEqual({ score: 2, hints: ['tooShort'] });
  expect(measureStrength('k9#Vq2!xZ7w$', [], 12)).toEqual({ score: 4, hints: [] });
  expect(measureStrength('k9#Vq2!xZ7w$', [], 13)).toEqual({ score: 2, hints: ['tooShort'] });
});

test('a part of the user’s own address weakens a password', () => {
  const { score, hints } = measureStrength('Okonkwovasquez', ['okonkwovasquez@mail.test'], 12);
  expect(score).toBe(0);
  expect(hints).toContain('userInputs');
});
