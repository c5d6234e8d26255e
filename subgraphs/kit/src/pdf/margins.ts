import type { Printout } from '@parley/schema';
import { drawLine, drawMark, drawRule, type Canvas, type Frame } from './draw';
import { colors, page, styles } from './look';
import { piecesOf, widthOfAll } from './pieces';
import type { Press } from './press';
import { allLines } from './wrap';

const style = styles.margin;
const leading = 12;
const headerY = 36;
const footerY = page.height - 48;

/** Gives the function that draws a page's header and footer. */
export async function prepareMargins(press: Press, { title, footer }: Printout, frame: Frame) {
  const set = (text: string) => piecesOf(press, { text, style }, false);

  async function shortened(text: string) {
    const [first = [], ...rest] = await allLines(press, [{ text, style }], frame.width - 90);
    return rest.length > 0 ? [...first, ...set('…')] : first;
  }

  const brand = { ...style, size: 8.5, color: colors.text, isBold: true };
  const name = piecesOf(press, { text: 'Parley', style: brand }, false);
  const [top, bottom] = [await shortened(title), await shortened(footer)];
  const right = frame.x + frame.width;

  return (canvas: Canvas, number: number, count: number) => {
    drawMark(canvas, frame.x, headerY, leading);
    drawLine(canvas, name, frame.x + 16.5, headerY, leading);
    drawLine(canvas, top, right - widthOfAll(top), headerY, leading);
    drawRule(canvas, frame, headerY + 20);

    const folio = set(press.notices.page(number, count));
    drawLine(canvas, bottom, frame.x, footerY, leading);
    drawLine(canvas, folio, right - widthOfAll(folio), footerY, leading);
  };
}
