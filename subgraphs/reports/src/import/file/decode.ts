import iconv from 'iconv-lite';
import { Unreadable, type OpenFile } from './sheet';

export interface Text {
  encoding: string;
  /** Enough to tell the format by. */
  head: string;
  read: () => AsyncIterable<string>;
}

const headCharacters = 200_000;

export async function decode(open: OpenFile): Promise<Text> {
  const encoding = await encodingOf(open);
  const read = () => textOf(open, encoding);
  let head = '';
  for await (const piece of read()) {
    head += piece;
    if (head.length > headCharacters) break;
  }
  return { encoding, head, read };
}

/** iconv-lite drops a byte order mark. Some versions of Node's own decoder misread Windows-1252. */
async function* textOf(open: OpenFile, encoding: Encoding) {
  const decoder = iconv.getDecoder(encoding);
  for await (const bytes of await open()) yield decoder.write(bytes);
  yield decoder.end() ?? '';
}

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** How a ZIP (and so a workbook), an older workbook, a PDF and a gzip start. */
const binarySignatures = ['504b0304', 'd0cf11e0', '25504446', '1f8b'];

async function encodingOf(open: OpenFile): Promise<Encoding> {
  const strict = new TextDecoder('utf-8', { fatal: true });
  let isFirst = true;
  for await (const bytes of await open()) {
    const declared = isFirst && declaredBy(bytes.toString('hex', 0, 4));
    if (declared) return declared;
    isFirst = false;
    if (!succeeds(() => strict.decode(bytes, { stream: true }))) return otherThanUtf8(open);
  }
  return succeeds(() => strict.decode()) ? 'utf-8' : otherThanUtf8(open);
}

function declaredBy(start: string): Encoding | undefined {
  if (binarySignatures.some((signature) => start.startsWith(signature))) {
    throw new Unreadable({ code: 'NOT_TEXT' });
  }
  if (/^(fffe|..00..00)/.test(start)) return 'utf-16le';
  return /^(feff|00..00)/.test(start) ? 'utf-16be' : undefined;
}

function succeeds(attempt: () => unknown) {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

/** Read as Windows-1252, a UTF-8 file with one damaged byte would have every accent garbled. */
async function otherThanUtf8(open: OpenFile): Promise<Encoding> {
  let lead = 0;
  for await (const piece of textOf(open, 'utf-8')) {
    for (const [character] of piece.matchAll(/\P{ASCII}/gu))
      lead += character === '\uFFFD' ? -1 : 1;
  }
  if (lead > 0) throw new Unreadable({ code: 'MIXED_ENCODING' });
  return 'windows-1252';
}
