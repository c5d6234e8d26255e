import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import type { Context } from '@parley/kit';

/** A stored file's SHA-256, in hexadecimal. */
export async function digestOfFile({ files }: Context, fileKey: string) {
  const hash = createHash('sha256');
  await pipeline(await files.read(fileKey), hash);
  return hash.digest('hex');
}
