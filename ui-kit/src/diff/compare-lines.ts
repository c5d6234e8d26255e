import { diffArrays, diffWordsWithSpace } from 'diff';

export interface DiffLine {
  kind: 'added' | 'removed' | 'same';
  /** Its number in each version that has it. */
  before?: number;
  after?: number;
  parts: { text: string; isChanged: boolean }[];
}

// Comparing is quadratic in the number of edits. Past this, all of the text counts as replaced.
const maxEditLength = 1000;

export function compareLines(before: string, after: string): DiffLine[] {
  const [oldLines, newLines] = [splitLines(before), splitLines(after)];
  const changes = diffArrays(oldLines, newLines, { maxEditLength }) ?? [
    { value: oldLines, added: false, removed: true },
    { value: newLines, added: true, removed: false },
  ];

  let [oldNumber, newNumber] = [0, 0];
  return changes.flatMap(({ value, added, removed }, index) =>
    value.map((text, offset): DiffLine => {
      if (removed) {
        const next = changes[index + 1];
        const rewrite = next?.added ? next.value[offset] : undefined;
        return { kind: 'removed', before: ++oldNumber, parts: words(text, rewrite, 'removed') };
      }
      if (added) {
        const previous = changes[index - 1];
        const original = previous?.removed ? previous.value[offset] : undefined;
        return { kind: 'added', after: ++newNumber, parts: words(text, original, 'added') };
      }
      return { kind: 'same', before: ++oldNumber, after: ++newNumber, parts: whole(text) };
    }),
  );
}

function splitLines(text: string) {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

function whole(text: string) {
  return [{ text, isChanged: false }];
}

function words(text: string, counterpart: string | undefined, side: 'added' | 'removed') {
  if (counterpart === undefined) return whole(text);
  const [from, to] = side === 'removed' ? [text, counterpart] : [counterpart, text];
  const changes = diffWordsWithSpace(from, to, { maxEditLength: 100 });
  const isKept = ({ added, removed }: { added: boolean; removed: boolean }) => !added && !removed;
  // Marking every word of a line that kept none would only add noise.
  if (!changes?.some((change) => isKept(change) && change.value.trim())) return whole(text);
  return changes
    .filter((change) => change[side] || isKept(change))
    .map((change) => ({ text: change.value, isChanged: change[side] }));
}
