import { pipeline } from 'node:stream/promises';
import { Refusal, sendCommand } from '@parley/kit';
import { commands, limits, videoTypes } from '@parley/schema';
import { Router, type Request } from 'express';
import { fileTypeFromBuffer } from 'file-type';
import type { Admission } from './admission';
import { setContentPolicy } from './security-headers';
import { limitedBody, nameOfUpload, removedIfRefused } from './store-upload';

const limit = { bytes: limits.videoBytes, refusal: 'VIDEO_TOO_LARGE' } as const;

/** As much as file-type reads to tell a format. */
const headBytes = 4_100;

/** Streams videos in and out. Who may do so is for the reports subgraph to say. */
export function videoRoutes({ route }: Admission): Router {
  const upload = route<{ reportId: string }>(async (ctx, request, response) => {
    const target = { ...request.params, name: nameOfUpload(request) };
    await sendCommand(ctx, commands.checkVideo, target);

    const { contentType, content } = await recognize(limitedBody(request, limit));
    const file = await ctx.files.put(content);
    const adding = sendCommand(ctx, commands.addVideo, { ...target, ...file, contentType });
    response.status(201).json(await removedIfRefused(ctx, file, adding));
  });

  const play = route<{ id: string }>(async (ctx, request, response) => {
    const video = await sendCommand(ctx, commands.locateVideo, request.params);
    const etag = `"${request.params.id}"`;
    const range = rangeOf(request, video.size, etag);
    if (range === 'unsatisfiable') {
      response.status(416).set('content-range', `bytes */${video.size}`).end();
      return;
    }

    const content = request.method === 'HEAD' ? [] : await ctx.files.read(video.fileKey, range);
    // A player ignores the disposition, and any other use of the address only saves the file.
    setContentPolicy(response, { sandbox: '' });
    response.attachment(video.name).type(video.contentType);
    response.set({
      etag,
      'accept-ranges': 'bytes',
      'content-length': String(range ? range.end - range.start + 1 : video.size),
    });
    if (range) {
      response.status(206).set('content-range', `bytes ${range.start}-${range.end}/${video.size}`);
    }
    await pipeline(content, response);
  });

  return Router().post('/reports/:reportId/videos', upload).get('/videos/:id', play);
}

/** Reads just enough of an upload to tell its type, and refuses it there if it is no video. */
async function recognize(body: AsyncGenerator<Buffer, void>) {
  let head = Buffer.alloc(0);
  while (head.length < headBytes) {
    const chunk = await body.next();
    if (chunk.done) break;
    head = Buffer.concat([head, chunk.value]);
  }

  const found = await fileTypeFromBuffer(head).catch(() => undefined);
  // Apple's name for an MP4.
  const mime = found?.mime === 'video/x-m4v' ? 'video/mp4' : found?.mime;
  const contentType = videoTypes.find((type) => type === mime);
  if (!contentType) {
    await body.return();
    throw new Refusal('VIDEO_TYPE_REFUSED');
  }

  async function* content() {
    try {
      yield head;
      yield* body;
    } finally {
      await body.return();
    }
  }
  return { contentType, content: content() };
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
