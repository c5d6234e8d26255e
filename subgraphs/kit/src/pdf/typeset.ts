import { buffer } from 'node:stream/consumers';
import type { Printout } from '@parley/schema';
import { setBlock } from './blocks';
import { loadLibraries } from './libraries';
import { page } from './look';
import { prepareMargins } from './margins';
import { paginate, type Page } from './paginate';
import { createPress, type Press, type Supplies } from './press';
import { notice, type Strips } from './strips';

const frame = { x: page.margin, width: page.width - 2 * page.margin };

let queue: Promise<unknown> = Promise.resolve();

/** Makes a PDF. A process makes one at a time, so that many at once take no more memory. */
export function typeset(printout: Printout, supplies: Supplies): Promise<Buffer> {
  const made = queue.then(async () => {
    const press = createPress(await loadLibraries(), printout.locale, supplies);
    const ending = notice(press, press.notices.documentCut, frame);
    return print(press, printout, await paginate(stripsOf(press, printout), ending));
  });
  queue = made.then(
    () => undefined,
    () => undefined,
  );
  return made;
}

async function* stripsOf(press: Press, { blocks }: Printout): Strips {
  for (const block of blocks) yield* setBlock(press, block, frame);
}

async function print(press: Press, printout: Printout, pages: Page[]) {
  const canvas = new press.PdfDocument({
    autoFirstPage: false,
    fontLayoutCache: false,
    pdfVersion: '1.7',
    lang: printout.locale,
    displayTitle: true,
    info: { Title: printout.title, Creator: 'Parley' },
  });
  const drawMargins = await prepareMargins(press, printout, frame);
  const anchors = new Map(
    pages.flatMap((placed, index) =>
      placed.flatMap(({ strip: { anchor } }) => (anchor ? [[anchor, index + 1] as const] : [])),
    ),
  );

  for (const [index, placed] of pages.entries()) {
    canvas.addPage({ size: [page.width, page.height], margin: 0 });
    for (const { strip, y } of placed) {
      await press.giveWay();
      if (strip.anchor) canvas.addNamedDestination(strip.anchor);
      if (strip.bookmark) canvas.outline.addItem(strip.bookmark);
      strip.draw?.(canvas, y, (anchor) => anchors.get(anchor));
    }
    if (!placed[0]?.strip.isCover) drawMargins(canvas, index + 1, pages.length);
  }
  // Left to `end`, all the fonts would be embedded in one turn, which can take seconds.
  for (const { font } of press.faces.all()) {
    await press.giveWay();
    canvas.font(font, 1)._font.finalize();
  }
  canvas.end();
  return buffer(canvas);
}
