import { ZxcvbnFactory, type Score } from '@zxcvbn-ts/core';
import { adjacencyGraphs, dictionary } from '@zxcvbn-ts/language-common';

export interface Strength {
  score: Score;
  /** Keys of `hintsFor`, the gravest first. */
  hints: string[];
}

const maxLength = 128;

const zxcvbn = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, maxLength });

export function measureStrength(
  password: string,
  personalWords: string[],
  minLength: number,
): Strength {
  const parts = personalWords.flatMap((word) => [word, ...word.split(/[^\p{L}\p{N}]+/u)]);
  const { score, feedback, sequence } = zxcvbn.check(password, parts.filter(Boolean));
  const length = Array.from(password).length;
  // zxcvbn warns of a lone word only with its English dictionaries, which weigh a megabyte.
  const isOneWord = sequence.length === 1 && sequence[0]?.pattern === 'dictionary';
  const isOneCase = /^\p{Ll}+$/u.test(password);

  const hints = [
    length < minLength && 'tooShort',
    length > maxLength && 'tooLong',
    feedback.warning ?? (isOneWord && 'wordByItself'),
    score < 3 && isOneCase && 'allLowercase',
    ...feedback.suggestions,
  ].filter((hint) => typeof hint === 'string');

  return { score: length < minLength && score > 2 ? 2 : score, hints };
}
