import type { PrintedBlock, PrintedFact } from '@parley/schema';
import { drawLine, drawMark, inset, type Frame } from './draw';
import { colors, leadingOf, spansOf, styles, tones, type Style } from './look';
import { markdown } from './markdown';
import { piecesOf, widthOfAll } from './pieces';
import type { Press } from './press';
import { gap, keptWithNext, marked, paragraph, plain, ruled, type Strips } from './strips';
import { headingStyle, table } from './table';

const bold = (size: number, color = colors.text): Style => ({ size, color, isBold: true });

export async function* setBlock(press: Press, block: PrintedBlock, frame: Frame): Strips {
  switch (block.type) {
    case 'cover':
      return yield* cover(press, block, frame);
    case 'title':
      return yield* title(press, block, frame);
    case 'heading':
      yield gap(22);
      yield* keptWithNext(plain(press, block.text, frame, bold(12.5, colors.accent)));
      return yield gap(7);
    case 'paragraph':
      yield* paragraph(press, spansOf(block.text, styles.body), frame, styles.body);
      return yield gap(7);
    case 'facts':
      return yield* facts(press, block.facts, frame);
    case 'figures':
      return yield* [gap(10), figures(press, block, frame), gap(14)];
    case 'table': {
      const heading = block.columns.map(({ title }) => spansOf(title, headingStyle));
      const rows = block.rows.map(({ cells, leadsTo }) => ({
        cells: cells.map((cell) => spansOf(cell, styles.table)),
        leadsTo,
      }));
      return yield* table(press, { columns: block.columns, heading, rows }, frame);
    }
    case 'markdown':
      yield* markdown(press, block, frame);
      return yield gap(7);
    case 'entry':
      return yield* entry(press, block, frame);
  }
}

async function* cover(press: Press, block: PrintedBlock<'cover'>, frame: Frame): Strips {
  const name = piecesOf(press, { text: 'Parley', style: bold(16) }, false);
  yield {
    height: 190,
    startsPage: true,
    isCover: true,
    draw(canvas, y) {
      drawMark(canvas, frame.x, y, 26);
      drawLine(canvas, name, frame.x + 35, y, 26);
    },
  };
  yield* plain(press, block.kind, frame, bold(13, colors.accent));
  yield gap(8);
  yield* plain(press, block.title, frame, bold(block.title.length > 80 ? 20 : 30));
  yield gap(10);
  const subtitle = { size: 13, color: colors.muted };
  yield* paragraph(press, spansOf(block.text, subtitle), frame, subtitle);
  yield gap(56);
  yield* facts(press, block.facts, frame);
}

async function* title(press: Press, block: PrintedBlock<'title'>, frame: Frame): Strips {
  const { kind, badges, anchor, onNewPage } = block;
  yield gap(34);
  yield { height: 0, startsPage: onNewPage, staysWithNext: true, anchor, bookmark: block.title };
  if (kind) {
    yield* keptWithNext(plain(press, kind, frame, bold(9.5, colors.accent)));
    yield gap(3);
  }
  yield* keptWithNext(plain(press, block.title, frame, bold(block.title.length > 100 ? 15 : 19)));
  if (badges?.length) {
    const spaced = badges.flatMap((badge) => [badge, { text: '  ' }]);
    yield gap(8);
    yield* keptWithNext(paragraph(press, spansOf(spaced, styles.body), frame, styles.body));
  }
  yield gap(15);
}

async function* facts(press: Press, list: PrintedFact[], frame: Frame): Strips {
  if (list.length === 0) return;
  const rows = list.map(({ label, value }) => ({
    cells: [spansOf(label, styles.label), spansOf(value, styles.table)],
  }));
  yield* table(press, { columns: [{ share: 1 }, { share: 3.2 }], rows }, frame);
}

function figures(press: Press, block: PrintedBlock<'figures'>, frame: Frame) {
  const [height, between] = [58, 8];
  const width = (frame.width + between) / block.figures.length - between;
  const draw = (canvas: PDFKit.PDFDocument, y: number) => {
    for (const [index, { label, value, tone }] of block.figures.entries()) {
      const { color, fill } = tones[tone];
      const x = frame.x + index * (width + between);
      const line = (text: string, size: number) =>
        piecesOf(press, { text, style: bold(size, color) }, false);
      canvas.roundedRect(x, y, width, height, 6).fill(fill);
      drawLine(canvas, line(value, 20), x + 11, y + 9, 24);
      drawLine(canvas, line(label, 8.5), x + 11, y + 35, 13);
    }
  };
  return { height, draw };
}

/** Entries hang on one upright line, with a dot for each. */
async function* entry(press: Press, block: PrintedBlock<'entry'>, frame: Frame): Strips {
  const { body, remark, footnote } = block;
  const inner = inset(frame, 17);
  const date = piecesOf(press, { text: block.date, style: styles.label }, false);
  const dateWidth = widthOfAll(date);
  const leading = leadingOf(styles.body);

  const spans = spansOf(block.text, styles.body);
  const summary = marked(
    paragraph(press, spans, inset(inner, 0, dateWidth + 12), styles.body),
    (canvas, y) => {
      canvas.circle(frame.x + 3, y + leading / 2, 5).fill(colors.paper);
      canvas.circle(frame.x + 3, y + leading / 2, 2.6).fill(body ? colors.accent : colors.faint);
      drawLine(canvas, date, frame.x + frame.width - dateWidth, y, leading);
    },
  );

  async function* parts(): Strips {
    yield* body || remark ? keptWithNext(summary) : summary;
    if (body) {
      yield gap(3);
      yield* markdown(press, body, inner);
    }
    if (remark) {
      yield gap(3);
      yield* paragraph(press, spansOf(remark, styles.body), inner, styles.body);
    }
    if (footnote) {
      yield gap(4);
      yield* paragraph(press, spansOf(footnote, styles.label), inner, styles.label);
    }
    yield gap(11);
  }
  yield* ruled(parts(), frame.x + 2.5, 1);
}
