import { crc32 } from 'node:zlib';
import type { ReportRow } from '../report/report.table';
import { familiesNamedIn } from './families';
import { sentencesOf } from './sentences';
import { targetOf } from './target';
import { tokensOf, type Word } from './words';

export type Wording = Pick<ReportRow, 'title' | 'scopeUrl' | 'abstract' | 'poc' | 'remediation'>;

/** A word, an identifier, two words that follow each other, or a family of flaws in the title. */
export interface Term {
  hash: number;
  weight: number;
  /** Null for a pair, whose two words are terms too. */
  spelling: string | null;
}

/** Together they bound the work of reading a report, and of comparing two. */
const mostTerms = 1_000;
const mostTokens = 5_000;

const titleWeight = 2;
const pairWeight = 0.5;
const familyWeight = 3;

interface Occurrence {
  stem: string;
  spelling: Word['spelling'] | null;
}

function* occurrencesIn(sentences: string[]): Generator<Occurrence> {
  let tokens = 0;
  for (const sentence of sentences) {
    let previous: Word | undefined;
    for (const { whole, words } of tokensOf(sentence)) {
      if (++tokens > mostTokens) return;
      if (whole) yield whole;
      for (const word of words) {
        yield word;
        if (previous) yield { stem: `${previous.stem} ${word.stem}`, spelling: null };
        previous = word;
      }
    }
  }
}

/** A report's first terms. Each weighs more for being repeated, though less and less. */
export function termsOf({ title, scopeUrl, abstract, poc, remediation }: Wording): Term[] {
  const { path, parameters } = targetOf(scopeUrl);
  const body = [path.join(' '), ...parameters, ...sentencesOf([abstract, poc, remediation])];
  const inTitle = new Set(Array.from(occurrencesIn([title]), ({ stem }) => stem));

  const counted = new Map<string, { spelling: string | null; count: number }>();
  for (const { stem, spelling } of occurrencesIn([title, ...body])) {
    const known = counted.get(stem);
    if (known) known.count += 1;
    else if (counted.size < mostTerms) counted.set(stem, { spelling, count: 1 });
  }

  const words = Array.from(counted, ([stem, { spelling, count }]) => ({
    hash: crc32(stem) | 0,
    weight:
      (1 + Math.log(count)) * (inTitle.has(stem) ? titleWeight : 1) * (spelling ? 1 : pairWeight),
    spelling,
  }));
  const families = familiesNamedIn(title).map(({ key, name }) => ({
    hash: crc32(`~${key}`) | 0,
    weight: familyWeight,
    spelling: name,
  }));
  return [...families, ...words];
}
