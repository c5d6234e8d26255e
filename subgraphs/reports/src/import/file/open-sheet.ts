import { csvSheet } from './csv-sheet';
import { decode } from './decode';
import { hackerOneSheet } from './hackerone-sheet';
import type { OpenFile, Sheet } from './sheet';

/** A file's content says what it is, and its name doesn't count. */
export async function openSheet(open: OpenFile): Promise<Sheet> {
  const text = await decode(open);
  return /^\s*(\{\s*["}]|\[\s*[{\]])/.test(text.head) ? hackerOneSheet(text) : csvSheet(text);
}
