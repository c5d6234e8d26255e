import { drawLine, drawRule, type Canvas, type Frame } from './draw';
import { colors, leadingOf, styles, type Span } from './look';
import { piecesOf, widthOfAll } from './pieces';
import type { Press } from './press';
import { decorated, gap, heightOf, type Strip, type Strips } from './strips';
import { allLines, type Line } from './wrap';

export interface Table {
  columns: { share: number; align?: 'left' | 'center' | 'right' | null }[];
  heading?: Span[][];
  rows: { cells: Span[][]; leadsTo?: string }[];
}

export const gutter = 12;
export const headingStyle = { ...styles.label, size: 8, isBold: true };

const leading = leadingOf(styles.table);
const padding = 4.5;
const pageNumberWidth = 28;
/** A row of more lines than this may go on over a page break. */
const linesKeptTogether = 8;

export async function* table(
  press: Press,
  { columns, heading, rows }: Table,
  frame: Frame,
): Strips {
  const hasPageNumbers = rows.some(({ leadsTo }) => leadsTo);
  const room = frame.width - gutter * (columns.length - 1) - (hasPageNumbers ? pageNumberWidth : 0);
  const total = columns.reduce((sum, { share }) => sum + share, 0);
  let next = frame.x;
  const places = columns.map(({ share, align }) => {
    const place = { x: next, width: (room * share) / total, align };
    next += place.width + gutter;
    return place;
  });

  async function stripsOf(cells: Span[][], ruleColor: string): Promise<Strip[]> {
    const set: (Frame & { align?: string | null; lines: Line[] })[] = [];
    for (const [index, place] of places.entries()) {
      set.push({ ...place, lines: await allLines(press, cells[index] ?? [], place.width) });
    }
    const count = Math.max(...set.map(({ lines }) => lines.length));
    const parts = Math.ceil(count / linesKeptTogether);
    // Cell by cell, so that a cell's lines are copied in one piece.
    const partStrip = (part: number, from = part * linesKeptTogether): Strip => ({
      height: leading * Math.min(linesKeptTogether, count - from),
      staysWithNext: part === parts - 1,
      draw(canvas, y) {
        for (const { x, width, align, lines } of set) {
          for (const [index, line] of lines.slice(from, from + linesKeptTogether).entries()) {
            const slack = width - widthOfAll(line);
            const shift = align === 'right' ? slack : align === 'center' ? slack / 2 : 0;
            drawLine(canvas, line, x + shift, y + index * leading, leading);
          }
        }
      },
    });
    return [
      { height: padding, staysWithNext: true },
      ...Array.from({ length: parts }, (_, part) => partStrip(part)),
      { height: padding, draw: (canvas, y) => drawRule(canvas, frame, y + padding, ruleColor) },
    ];
  }

  const top: Strip[] = heading
    ? await stripsOf(heading, colors.strongBorder)
    : [{ height: 0, draw: (canvas, y) => drawRule(canvas, frame, y) }];
  if (hasPageNumbers && top[1]) top[1] = withPageHeading(press, top[1], frame);
  const isRepeated = heightOf(top) <= leading * linesKeptTogether;

  yield gap(6);
  yield* top.map((strip) => ({ ...strip, staysWithNext: true }));
  for (const { cells, leadsTo } of rows) {
    for (const [index, strip] of (await stripsOf(cells, colors.border)).entries()) {
      const shown = leadsTo && index === 1 ? leadingTo(press, strip, leadsTo, frame) : strip;
      yield { ...shown, heading: isRepeated ? top : undefined };
    }
  }
  yield gap(12);
}

function drawAtRight(canvas: Canvas, line: Line, { x, width }: Frame, y: number) {
  drawLine(canvas, line, x + width - widthOfAll(line), y, leading);
}

function withPageHeading(press: Press, strip: Strip, frame: Frame) {
  const line = piecesOf(press, { text: press.notices.pageHeading, style: headingStyle }, false);
  return decorated(strip, (canvas, y) => drawAtRight(canvas, line, frame, y));
}

function leadingTo(press: Press, strip: Strip, anchor: string, frame: Frame): Strip {
  return {
    ...strip,
    draw(canvas, y, pageOf) {
      strip.draw?.(canvas, y, pageOf);
      const number = pageOf(anchor);
      if (!number) return;
      const line = piecesOf(press, { text: String(number), style: styles.label }, false);
      drawAtRight(canvas, line, frame, y);
      canvas.goTo(frame.x, y, frame.width, strip.height, anchor);
    },
  };
}
