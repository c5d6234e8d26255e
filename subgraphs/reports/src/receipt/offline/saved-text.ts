const utf16ByMark: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/**
 * A file's text without what saving it adds: a byte-order mark, UTF-16, and one final line ending.
 * No more is forgiven, so that no two files that differ in one byte's value give the same text.
 * Undefined if it is not text.
 */
export function savedText(file: Buffer) {
  const encoding = utf16ByMark[file.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(file).replace(/\r?\n$/, '');
  } catch {
    return undefined;
  }
}
