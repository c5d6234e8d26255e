import { inVisualOrder } from './direction';
import { drawLine, inset, type Canvas, type Frame } from './draw';
import { colors, leadingOf, styles } from './look';
import type { Press } from './press';
import { gap, type Strip, type Strips } from './strips';
import { cutToWidth, lineEnding, type Line } from './wrap';

const padding = { left: 10, right: 16, ends: 7 };
const radius = 4;
/** A page break leaves at least this many lines on each side. */
const fewestOnAPage = 4;

/** A line that is too long goes on in the next, and an arrow at its end says so. */
export async function* codeBlock(press: Press, code: string, frame: Frame): Strips {
  const style = styles.code;
  const height = leadingOf(style);
  const { x, width } = inset(frame, padding.left, padding.right);

  const lines: { line: Line; goesOn: boolean }[] = [];
  for (const text of code.split(lineEnding)) {
    await press.giveWay();
    const parts: Line[] = [];
    for await (const part of cutToWidth(press, [{ text, style }], width)) {
      parts.push(inVisualOrder(press, part));
    }
    lines.push(...parts.map((line, index) => ({ line, goesOn: index < parts.length - 1 })));
  }

  yield gap(7);
  yield { ...edge(frame, 'top'), staysWithNext: true };
  for (const [index, { line, goesOn }] of lines.entries()) {
    yield {
      height,
      staysWithNext: index < fewestOnAPage - 1 || index >= lines.length - fewestOnAPage,
      draw(canvas, y) {
        // Each reaches under the next, or viewers show a seam between them.
        canvas.rect(frame.x, y, frame.width, height + 1).fill(colors.surface);
        drawLine(canvas, line, x, y, height);
        if (goesOn) drawWrapMark(canvas, x + width + 4, y + height / 2);
      },
    };
  }
  yield edge(frame, 'bottom');
  yield gap(9);
}

const edge = ({ x, width }: Frame, side: 'top' | 'bottom'): Strip => ({
  height: padding.ends,
  draw(canvas, y) {
    canvas.roundedRect(x, y - (side === 'top' ? 0 : 1), width, padding.ends + 1, radius);
    canvas.fill(colors.surface);
    canvas.rect(x, side === 'top' ? y + radius : y, width, radius).fill(colors.surface);
  },
});

/** A drawing and not a letter, so that it is not copied with the code. */
function drawWrapMark(canvas: Canvas, x: number, y: number) {
  canvas.save().translate(x, y).lineWidth(0.7).lineCap('round').lineJoin('round');
  canvas.path('M6 -3V-0.5Q6 1 4.5 1H0.5M2.5 -1L0.5 1L2.5 3').stroke(colors.accent).restore();
}
