import { parseMarkdown } from '@parley/kit';
import { htmlAsText } from '@parley/schema/markdown';
import { sanitize } from 'hast-util-sanitize';
import { toHtml } from 'hast-util-to-html';
import type { Image, ImageReference, Root } from 'mdast';
import { defaultHandlers, toHast, type Handlers } from 'mdast-util-to-hast';

const labelled = (value: string) => ({ children: [{ type: 'text' as const, value }] });

/** An image would tell its server who reads the report. */
const imagesAsLinks: Handlers = {
  image: (state, node: Image) =>
    defaultHandlers.link(state, { ...node, type: 'link', ...labelled(node.alt || node.url) }),
  imageReference: (state, node: ImageReference) =>
    defaultHandlers.linkReference(state, {
      ...node,
      type: 'linkReference',
      ...labelled(node.alt || node.identifier),
    }),
};

const asTyped = (value: string): Root => ({ type: 'root', children: [{ type: 'code', value }] });

/** A text that is too intricate to parse comes back as one block of code. */
export function renderMarkdown(text: string) {
  const tree = parseMarkdown(text)?.tree ?? asTyped(text);
  const handlers = { html: htmlAsText, ...imagesAsLinks };
  // Both steps would prefix the footnotes' ids, but only the first also prefixes the links to them.
  return toHtml(sanitize(toHast(tree, { handlers }), { clobberPrefix: '' }));
}
