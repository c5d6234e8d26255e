/** What a saved reply can name, as `{{researcher}}`. Researchers read the result, so none is internal. */
export const placeholders = [
  'researcher',
  'title',
  'number',
  'target',
  'program',
  'organization',
  'me',
] as const;
export type Placeholder = (typeof placeholders)[number];

// Only a name makes one, so that a reply can still quote a payload such as `{{7*7}}`.
const pattern = /\{\{ *([a-z_]+) *\}\}/gi;

const placeholderNamed = (name: string) =>
  placeholders.find((known) => known === name.toLowerCase());

export const findUnknownPlaceholder = (text: string) =>
  Array.from(text.matchAll(pattern)).find(([, name = '']) => !placeholderNamed(name))?.[0];

/** As code, since escapes would not keep an address from becoming a link. */
function quoteInMarkdown(value: string) {
  if (!/[\\`*_[\]<>#|~&@:]|www\./i.test(value)) return value;
  const longestRun = Math.max(0, ...Array.from(value.matchAll(/`+/g), ([run]) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${value} ${fence}` : fence + value + fence;
}

/** In Markdown, a value stays text: a report's title can't put a link in the team's mouth. */
export function fillPlaceholders(
  text: string,
  values: Record<Placeholder, string>,
  format: 'markdown' | 'plain',
) {
  return text.replaceAll(pattern, (written, name: string) => {
    const placeholder = placeholderNamed(name);
    if (!placeholder) return written;
    return format === 'markdown' ? quoteInMarkdown(values[placeholder]) : values[placeholder];
  });
}
