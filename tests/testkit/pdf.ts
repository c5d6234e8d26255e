import { getDocumentProxy } from 'unpdf';

/** Where a line ends is the typesetter's choice, so texts are compared without their white space. */
export const squeezed = (text) => text.replace(/\s+/g, '');

/** What a viewer finds in the PDF of a response. */
export async function readPdf(response) {
  if (!response.ok) throw new Error(`Refused: ${await response.text()}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const source = Buffer.from(bytes).toString('latin1');
  const pdf = await getDocumentProxy(bytes);

  const [pages, links] = [[], []];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent({ disableNormalization: true });
    pages.push(items.map(({ str, hasEOL }) => (hasEOL ? `${str}\n` : str)).join(''));
    for (const { unsafeUrl } of await page.getAnnotations()) if (unsafeUrl) links.push(unsafeUrl);
  }
  const text = pages.join('\n').replace(/\s+/g, ' ');
  return {
    text,
    pages,
    letters: squeezed(text),
    links: [...new Set(links)],
    imageCount: source.match(/\/Subtype \/Image/g)?.length ?? 0,
    /** The kinds of action that it can have a viewer take. */
    actions: [...new Set(Array.from(source.matchAll(/^\/S \/(\w+)$/gm), ([, kind]) => kind))],
  };
}
