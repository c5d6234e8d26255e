/** Replaces the text from `start` to `end`, then selects `selection` of the result. */
export interface Edit {
  start: number;
  end: number;
  text: string;
  selection: [start: number, end: number];
}

/** Given the text and its selection, adds a format, or removes it if it is already there. */
export type Format = (source: string, start: number, end: number) => Edit;

function surround(before: string, inner: string, after: string, start: number, end: number): Edit {
  const from = start + before.length;
  return { start, end, text: before + inner + after, selection: [from, from + inner.length] };
}

function inline(mark: string): Format {
  return (source, from, to) => {
    // A mark beside a space is not read as one, and a double click often selects that space.
    const selected = source.slice(from, to);
    const inner = selected.trim();
    const start = to - selected.trimStart().length;
    const end = start + inner.length;
    return source.endsWith(mark, start) && source.startsWith(mark, end)
      ? surround('', inner, '', start - mark.length, end + mark.length)
      : surround(mark, inner, mark, start, end);
  };
}

function eachLine(pattern: RegExp, prefix: (index: number) => string): Format {
  return (source, from, to) => {
    const start = source.slice(0, from).lastIndexOf('\n') + 1;
    const lineEnd = source.indexOf('\n', to > from ? to - 1 : to);
    const end = lineEnd === -1 ? source.length : lineEnd;
    const lines = source.slice(start, end).split('\n');
    const isApplied = lines.every((line) => pattern.test(line));
    const text = lines
      .map((line, index) => (isApplied ? '' : prefix(index)) + line.replace(pattern, ''))
      .join('\n');
    const last = start + text.length;
    return { start, end, text, selection: [from === to ? last : start, last] };
  };
}

export const bold = inline('**');
export const italic = inline('_');
export const code = inline('`');
export const quote = eachLine(/^> ?/, () => '> ');
export const bulletList = eachLine(/^[-*] /, () => '- ');
export const numberedList = eachLine(/^\d+\. /, (index) => `${index + 1}. `);

export const link: Format = (source, start, end) => {
  const selected = source.slice(start, end);
  if (/^https?:\/\/\S+$/.test(selected)) return surround('[', '', `](${selected})`, start, end);
  return selected
    ? surround(`[${selected}](`, 'https://', ')', start, end)
    : surround('[', '', '](https://)', start, end);
};

export const codeBlock: Format = (source, start, end) => {
  if (source.endsWith('```\n', start) && source.startsWith('\n```', end))
    return surround('', source.slice(start, end), '', start - 4, end + 4);

  const inner = source.slice(start, end);
  // A payload may hold a fence of its own, which only a longer one can contain.
  const longest = (inner.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  const lead = start === 0 || source[start - 1] === '\n' ? '' : '\n';
  const trail = end === source.length || source[end] === '\n' ? '' : '\n';
  return surround(`${lead}${fence}\n`, inner, `\n${fence}${trail}`, start, end);
};
