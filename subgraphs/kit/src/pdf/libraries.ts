import { limitEffort } from '@parley/schema/markdown';

/** Loaded with the first PDF, since most processes never make one and all must start quickly. */
export async function loadLibraries() {
  const [pdfkit, fontkit, linebreak, bidi, { unified }, remarkParse, remarkGfm] = await Promise.all(
    [
      import('pdfkit'),
      import('fontkit'),
      import('linebreak'),
      import('bidi-js'),
      import('unified'),
      import('remark-parse'),
      import('remark-gfm'),
    ],
  );

  /** Throws if the text is too intricate. */
  function parseMarkdown(source: string) {
    const processor = unified().use(remarkParse.default).use(remarkGfm.default).use(limitEffort);
    const tree = processor.parse(source);
    processor.runSync(tree);
    return tree;
  }

  return {
    PdfDocument: pdfkit.default,
    openFont: fontkit.create,
    LineBreaker: linebreak.LineBreaker,
    bidi: bidi.default(),
    parseMarkdown,
  };
}

export type Libraries = Awaited<ReturnType<typeof loadLibraries>>;
