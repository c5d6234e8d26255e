import { z } from 'zod';
import { locales } from './vocabulary';

const tone = z.enum(['neutral', 'accent', 'info', 'success', 'caution', 'warning', 'danger']);

const span = z.object({
  text: z.string(),
  look: z.enum(['strong', 'muted', 'code']).optional(),
  /** Draws it as a badge. */
  tone: tone.optional(),
});

/** Printed as it stands: none of its characters means anything to the typesetter. */
const text = z.union([z.string(), z.array(span)]);

const markdown = z.object({
  source: z.string(),
  /** The only images that may load, by the exact address that the source must give. */
  images: z.array(z.object({ address: z.string(), fileKey: z.string() })),
});

const facts = z.array(z.object({ label: z.string(), value: text }));

const block = z.discriminatedUnion('type', [
  z.object({ type: z.literal('cover'), kind: z.string(), title: z.string(), text, facts }),
  /** It is bookmarked, and a table's row can lead to its `anchor`. */
  z.object({
    type: z.literal('title'),
    kind: z.string().optional(),
    title: z.string(),
    badges: z.array(span).optional(),
    anchor: z.string().optional(),
    onNewPage: z.boolean().optional(),
  }),
  z.object({ type: z.literal('heading'), text: z.string() }),
  z.object({ type: z.literal('paragraph'), text }),
  z.object({ type: z.literal('facts'), facts }),
  z.object({
    type: z.literal('figures'),
    figures: z.array(z.object({ label: z.string(), value: z.string(), tone })),
  }),
  z.object({
    type: z.literal('table'),
    /** Each gets its `share` of the width. */
    columns: z.array(
      z.object({
        title: z.string(),
        share: z.number(),
        align: z.enum(['left', 'right']).optional(),
      }),
    ),
    /** A row that `leadsTo` an anchor is a link, and ends with that anchor's page number. */
    rows: z.array(z.object({ cells: z.array(text), leadsTo: z.string().optional() })),
  }),
  markdown.extend({ type: z.literal('markdown') }),
  /** One step of a history. */
  z.object({
    type: z.literal('entry'),
    text,
    date: z.string(),
    body: markdown.optional(),
    remark: text.optional(),
    footnote: text.optional(),
  }),
]);

/** What a PDF says, apart from how it looks. Plain data, so that it can go between processes. */
export const printout = z.object({
  fileName: z.string(),
  locale: z.enum(locales),
  /** In the file's properties, and at the top of each page. */
  title: z.string(),
  footer: z.string(),
  blocks: z.array(block),
});

export type Printout = z.infer<typeof printout>;
export type PrintedBlock<Type = string> = z.infer<typeof block> & { type: Type };
export type PrintedFact = z.infer<typeof facts>[number];
export type PrintedMarkdown = z.infer<typeof markdown>;
export type PrintedSpan = z.infer<typeof span>;
export type PrintedText = z.infer<typeof text>;
export type PrintedTone = z.infer<typeof tone>;
