import { pipeline } from 'node:stream/promises';
import type { Context } from '@parley/kit';
import type { Request, Response } from 'express';
import { setContentPolicy } from './security-headers';

interface StoredFile {
  name: string;
  fileKey: string;
  size: number;
  contentType: string;
}

/** Sends a file that never changes under its id, or the range of it that is asked for. */
export async function sendInRanges(
  ctx: Context,
  request: Request<{ id: string }>,
  response: Response,
  file: StoredFile,
) {
  const etag = `"${request.params.id}"`;
  const range = rangeOf(request, file.size, etag);
  if (range === 'unsatisfiable') {
    response.status(416).set('content-range', `bytes */${file.size}`).end();
    return;
  }

  const content = request.method === 'HEAD' ? [] : await ctx.files.read(file.fileKey, range);
  // A player ignores the disposition, and any other use of the address only saves the file.
  setContentPolicy(response, { sandbox: '' });
  response.attachment(file.name).type(file.contentType);
  response.set({
    etag,
    'accept-ranges': 'bytes',
    'content-length': String(range ? range.end - range.start + 1 : file.size),
  });
  if (range) {
    response.status(206).set('content-range', `bytes ${range.start}-${range.end}/${file.size}`);
  }
  await pipeline(content, response);
}

/** Undefined for the whole file, which HTTP allows as the answer to any range. */
function rangeOf(request: Request, size: number, etag: string) {
  const { range = '', 'if-range': expected = etag } = request.headers;
  if (!range.startsWith('bytes=') || expected !== etag) return undefined;

  // Express refuses a suffix that is longer than the file, and HTTP says to send all there is.
  if (Number(/^bytes=-(\d+)$/.exec(range)?.[1]) > size) return { start: 0, end: size - 1 };

  const ranges = request.range(size, { combine: true });
  if (ranges === -1) return 'unsatisfiable';
  return typeof ranges === 'object' && ranges.length === 1 ? ranges[0] : undefined;
}
