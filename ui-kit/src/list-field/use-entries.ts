import { useState } from 'react';

export interface Entry {
  id: number;
  text: string;
  /** It keeps its own input once it is right, so that the focus isn't taken away mid-word. */
  isBeingCorrected?: boolean;
}

interface Contents {
  entries: Entry[];
  /** What is in the box, and has not been split yet. */
  draft: string;
}

let lastId = 0;

export const entriesFrom = (texts: string[]): Entry[] =>
  [...new Set(texts)].map((text) => ({ id: ++lastId, text }));

const valueOf = ({ entries, draft }: Contents) =>
  [...entries.map(({ text }) => text), draft].filter((text) => text.trim() !== '');

const isSame = (one: string[], other: string[]) =>
  one.length === other.length && one.every((text, index) => text === other[index]);

/** Keeps a list's entries and its draft. The value has both, so a form misses nothing typed. */
export function useEntries(value: string[], onChange: (value: string[]) => void) {
  const [contents, setContents] = useState(() => ({ entries: entriesFrom(value), draft: '' }));
  const [lastValue, setLastValue] = useState(value);

  if (!isSame(value, lastValue)) {
    setLastValue(value);
    if (!isSame(value, valueOf(contents))) setContents({ entries: entriesFrom(value), draft: '' });
  }

  function change(changes: Partial<Contents>) {
    const next = { ...contents, ...changes };
    setContents(next);
    onChange(valueOf(next));
  }

  return { ...contents, change };
}
