import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { isDefiniteRefusal, Refusal, sendCommand } from '@parley/kit';
import { commands, limits } from '@parley/schema';
import { Router } from 'express';
import type { Admission } from './admission';
import { setContentPolicy } from './security-headers';

/** Moves the bytes of attachments. Who may do so is for the reports subgraph to say. */
export function fileRoutes({ route }: Admission): Router {
  const upload = route<{ reportId: string }>(async (ctx, request, response) => {
    const { name } = request.query;
    const target = {
      reportId: request.params.reportId,
      name: typeof name === 'string' ? name : '',
    };
    await sendCommand(ctx, commands.checkAttachment, target);
    if (Number(request.headers['content-length']) > limits.attachmentBytes) throw tooLarge();

    const file = await ctx.files.put(upToLimit(request));
    try {
      response
        .status(201)
        .json(await sendCommand(ctx, commands.addAttachment, { ...target, ...file }));
    } catch (error) {
      // After a lost answer the attachment may exist all the same, so then its bytes must stay.
      if (isDefiniteRefusal(error)) await ctx.files.remove(file.fileKey);
      throw error;
    }
  });

  // Attachments are exploits. Whatever they hold, a browser may only save them.
  const download = route<{ id: string }>(async (ctx, request, response) => {
    const { name, fileKey, size } = await sendCommand(
      ctx,
      commands.locateAttachment,
      request.params,
    );
    const content = await ctx.files.read(fileKey);
    setContentPolicy(response, { sandbox: '' });
    response.attachment(name).type('application/octet-stream').set('content-length', String(size));
    await pipeline(content, response);
  });

  return Router()
    .post('/reports/:reportId/attachments', upload)
    .get('/attachments/:id', download)
    .use(() => {
      throw new Refusal('NOT_FOUND');
    });
}

const tooLarge = () => new Refusal('ATTACHMENT_TOO_LARGE');

async function* upToLimit(body: Readable) {
  // Destroying the request would take its socket too, and the refusal would never arrive.
  const chunks: AsyncIterable<Buffer> = body.iterator({ destroyOnReturn: false });
  let size = 0;
  try {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > limits.attachmentBytes) throw tooLarge();
      yield chunk;
    }
  } finally {
    body.resume();
  }
}
