import { drawLine, type Canvas, type Frame } from './draw';
import { colors, leadingOf, styles, type Span, type Style } from './look';
import type { Press } from './press';
import { wrap } from './wrap';

/** A slice of the page's width that no page break cuts, such as a line. A document is a run of them. */
export interface Strip {
  height: number;
  draw?: (canvas: Canvas, y: number, pageOf: (anchor: string) => number | undefined) => void;
  /** Space, of which neighbours keep the largest and the top of a page keeps none. */
  isGap?: boolean;
  staysWithNext?: boolean;
  startsPage?: boolean;
  /** Its page has no header or footer. */
  isCover?: boolean;
  /** Goes above it if it opens a page, as a table's heading does. */
  heading?: Strip[];
  anchor?: string;
  bookmark?: string;
}

export type Strips = AsyncIterable<Strip, void, undefined>;

export const gap = (height: number): Strip => ({ height, isGap: true });

export const heightOf = (strips: Strip[]) => strips.reduce((sum, { height }) => sum + height, 0);

/** Never leaves a first or a last line alone on its page. */
export async function* paragraph(press: Press, spans: Span[], frame: Frame, style: Style): Strips {
  const height = leadingOf(style);
  const waiting: Strip[] = [];
  let count = 0;
  for await (const line of wrap(press, spans, frame.width)) {
    waiting.push({ height, draw: (canvas, y) => drawLine(canvas, line, frame.x, y, height) });
    const ready = waiting.length > 2 && waiting.shift();
    if (ready) yield { ...ready, staysWithNext: count++ === 0 };
  }
  yield* waiting.map((strip, index) => ({ ...strip, staysWithNext: index < waiting.length - 1 }));
}

export const plain = (press: Press, text: string, frame: Frame, style: Style) =>
  paragraph(press, [{ text, style }], frame, style);

/** What the typesetter has to say for itself. */
export async function* notice(press: Press, text: string, frame: Frame): Strips {
  yield gap(6);
  yield* plain(press, text, frame, { ...styles.label, color: colors.muted, isItalic: true });
  yield gap(6);
}

export async function* keptWithNext(strips: Strips): Strips {
  for await (const strip of strips) yield { ...strip, staysWithNext: true };
}

type Decoration = (canvas: Canvas, y: number, height: number) => void;

export const decorated = (strip: Strip, decorate: Decoration): Strip => ({
  ...strip,
  draw(canvas, y, pageOf) {
    decorate(canvas, y, strip.height);
    strip.draw?.(canvas, y, pageOf);
  },
});

/** Draws something, such as a bullet, beside the first strip. Gaps at either end are dropped. */
export async function* marked(strips: Strips, mark: Decoration): Strips {
  let isFirst = true;
  for await (const strip of trimmed(strips)) {
    yield isFirst ? decorated(strip, mark) : strip;
    isFirst = false;
  }
  if (isFirst) yield decorated({ height: leadingOf(styles.body) }, mark);
}

/** Draws an upright line beside all the strips. */
export async function* ruled(strips: Strips, x: number, width: number): Strips {
  const rule: Decoration = (canvas, y, height) =>
    canvas.rect(x, y, width, height + 0.2).fill(colors.border);
  for await (const strip of strips) yield decorated(strip, rule);
}

export async function* trimmed(strips: Strips): Strips {
  let hasBegun = false;
  let gaps: Strip[] = [];
  for await (const strip of strips) {
    if (strip.isGap) {
      if (hasBegun) gaps.push(strip);
      continue;
    }
    yield* gaps;
    yield strip;
    [hasBegun, gaps] = [true, []];
  }
}
