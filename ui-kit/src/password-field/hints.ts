import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

const veryCommon = msg`This is a very common password.`;
const repeats = msg`Repeats like “aaa” or “abcabc” are easy to guess.`;
const keyboard = msg`Rows and patterns of keys are easy to guess.`;
const loneWord = msg`A single word or name is easy to guess.`;
const years = msg`Avoid recent years, and dates that are linked to you.`;
const addWords = msg`Add a word or two. Uncommon ones are best.`;

/** By zxcvbn's keys and our own. Keys that say the same thing share a message, shown once. */
export const hintsFor = (length: number): Partial<Record<string, MessageDescriptor>> => ({
  tooShort: msg`Use at least ${length} characters.`,
  tooLong: msg`Use at most 128 characters.`,
  topTen: veryCommon,
  topHundred: veryCommon,
  common: veryCommon,
  similarToCommon: msg`This is similar to a common password.`,
  wordByItself: loneWord,
  namesByThemselves: loneWord,
  commonNames: loneWord,
  userInputs: msg`Leave out your name and your email address.`,
  straightRow: keyboard,
  keyPattern: keyboard,
  longerKeyboardPattern: keyboard,
  simpleRepeat: repeats,
  extendedRepeat: repeats,
  repeated: repeats,
  sequences: msg`Sequences like “abc” or “654” are easy to guess.`,
  dates: years,
  recentYears: years,
  associatedYears: years,
  l33t: msg`Predictable substitutions like “@” for “a” help very little.`,
  reverseWords: msg`Reversed words are hardly harder to guess.`,
  allLowercase: msg`Mix upper and lower case.`,
  allUppercase: msg`Mix upper and lower case.`,
  capitalization: msg`A capital at the start helps very little.`,
  anotherWord: addWords,
  useWords: addWords,
});
