import { colors } from './look';
import type { Piece } from './pieces';
import type { Line } from './wrap';

export type Canvas = PDFKit.PDFDocument;

/** A column of the page. */
export interface Frame {
  x: number;
  width: number;
}

export const inset = ({ x, width }: Frame, left: number, right = 0): Frame => ({
  x: x + left,
  width: width - left - right,
});

/** Draws a line of text in the band that starts at `y` and is `leading` high. */
export function drawLine(canvas: Canvas, line: Line, x: number, y: number, leading: number) {
  const size = Math.max(0, ...line.map(({ style }) => style.size));
  const baseline = y + leading / 2 + size * 0.36;
  let left = x;
  for (const piece of line) {
    drawPiece(canvas, piece, left, baseline);
    left += piece.width;
  }
}

function drawPiece(canvas: Canvas, piece: Piece, x: number, baseline: number) {
  const { text, style, face, width } = piece;
  const { size, color, fill, link, isStruck, padding = 0 } = style;
  const [top, height] = [baseline - size * 1.08, size * 1.45];

  if (fill) canvas.roundedRect(x, top, width, height, 2.5).fill(fill);
  canvas
    .font(face.font, size)
    .fillColor(color)
    .text(text, x + padding, baseline, { lineBreak: false, baseline: 'alphabetic' });
  if (isStruck) drawRule(canvas, { x, width }, baseline - size * 0.3, color);
  if (link) canvas.link(x, top, width, height, link);
}

export function drawRule(canvas: Canvas, { x, width }: Frame, y: number, color = colors.border) {
  canvas.rect(x, y - 0.3, width, 0.6).fill(color);
}

/** The product's mark: a speech bubble drawn as a P. */
export function drawMark(canvas: Canvas, x: number, y: number, size: number) {
  canvas
    .save()
    .translate(x, y)
    .scale(size / 32);
  canvas.roundedRect(0, 0, 32, 32, 8).fill(colors.accent);
  canvas.path('M9 14a7.5 7.5 0 1 1 7.5 7.5H14L9 26z').fill(colors.paper);
  canvas.circle(16.5, 14, 2.75).fill(colors.accent);
  canvas.restore();
}
