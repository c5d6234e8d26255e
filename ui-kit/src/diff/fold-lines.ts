import type { DiffLine } from './compare-lines';

export interface DiffSection {
  isFolded: boolean;
  lines: DiffLine[];
}

/** Groups the lines, folding each run that is further than `context` lines from any change. */
export function foldLines(lines: DiffLine[], context: number): DiffSection[] {
  const sections: DiffSection[] = [];
  for (const [index, line] of lines.entries()) {
    const isFolded = lines
      .slice(Math.max(0, index - context), index + context + 1)
      .every(({ kind }) => kind === 'same');
    const last = sections.at(-1);
    if (last?.isFolded === isFolded) last.lines.push(line);
    else sections.push({ isFolded, lines: [line] });
  }
  return sections;
}
