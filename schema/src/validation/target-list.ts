import * as z from 'zod/mini';
import { limits } from '../limits';
import { usualSpelling } from './address';
import { fieldErrorsOf, type Flaw, type Rules } from './field-errors';
import { blocksOfSpan } from './ip-span';
import { splitAddresses, splitNames } from './split-list';
import { assetTarget, monitoredTarget, offNetworkTarget } from './target';

/** How one kind of list is read: by a field as it is filled in, and by the server once it is sent. */
export interface TargetList {
  /** The distinct entries of a text. Targets get their usual spelling, and the rest stay as typed. */
  entriesOf: (text: string) => string[];
  findFlaw: (entry: string) => Flaw | undefined;
  /** Takes texts that each hold any number of entries, and gives the targets. */
  rules: Rules<string[], string[]>;
}

const shownCharacters = 100;

const tooMany: Flaw = { code: 'TOO_MANY', detail: String(limits.targetsPerList) };

/** Leaves room for repeats, and for names of several words. */
const mostWords = 10 * limits.targetsPerList;

/** What is plainly past the limits is refused without being read. */
export function findExcess(text: string): Flaw | undefined {
  if (text.length > limits.targetListCharacters) {
    return { code: 'TOO_LONG', detail: String(limits.targetListCharacters) };
  }
  return text.split(/[\s,;]+/, mostWords + 1).length > mostWords ? tooMany : undefined;
}

function targetList(target: Rules<string>, read: (text: string) => string[]): TargetList {
  const entriesOf = (text: string) => (findExcess(text) ? [text] : [...new Set(read(text))]);

  function findFlaw(entry: string): Flaw | undefined {
    const { error } = target.safeParse(entry);
    return findExcess(entry) ?? (error && fieldErrorsOf(error)[0]);
  }

  const check = z.transform((texts: string[], { issues }) => {
    const refuse = (params: Flaw & { entry?: string }, ...path: number[]) =>
      issues.push({ code: 'custom', message: params.code, params, path, input: texts });

    const text = texts.join('\n');
    const entries = entriesOf(text);
    const excess = entries.length > limits.targetsPerList ? tooMany : findExcess(text);
    if (excess) refuse(excess);
    else {
      entries.forEach((entry, index) => {
        const flaw = findFlaw(entry);
        if (flaw) refuse({ ...flaw, entry: entry.slice(0, shownCharacters) }, index);
      });
    }
    return entries;
  });
  return { entriesOf, findFlaw, rules: z.pipe(z.array(z.string()), check) };
}

const readAddresses = (text: string) =>
  splitAddresses(text).flatMap((entry) => blocksOfSpan(entry) ?? usualSpelling(entry));

/** A store id looks like a domain, but its case matters. */
const readNames = (text: string) =>
  splitNames(text).map((entry) => (/^https?:\/\//i.test(entry) ? usualSpelling(entry) : entry));

export const networkTargets = targetList(assetTarget, readAddresses);
export const monitoredTargets = targetList(monitoredTarget, readAddresses);
export const offNetworkTargets = targetList(offNetworkTarget, readNames);
