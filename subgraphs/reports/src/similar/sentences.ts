const fence = /^\s*(?:```|~~~)/;

/** A heading of a few words, such as `## Steps to reproduce` or `**Impact:**`, is a template's. */
const isTemplateHeading = (line: string) =>
  line.length < 50 && /^(?:#+ .*|\*\*[^*]+\*\*:?)$/.test(line) && line.split(' ').length <= 5;

/**
 * The sentences of Markdown texts: all their prose, then their code blocks, so that a log can't
 * crowd out the explanation. A line is read once, even if it comes again with other numbers.
 */
export function sentencesOf(texts: string[]): string[] {
  const prose: string[] = [];
  const code: string[] = [];
  const seen = new Set<string>();

  for (const text of texts) {
    let isCode = false;
    for (const line of text.split('\n').map((each) => each.trim())) {
      const shape = line.replace(/\d+/g, '0');
      if (fence.test(line)) isCode = !isCode;
      if (seen.has(shape) || (!isCode && isTemplateHeading(line))) continue;
      seen.add(shape);
      (isCode ? code : prose).push(line);
    }
  }
  return [...prose, ...code].flatMap((line) => line.split(/[.!?] /));
}
