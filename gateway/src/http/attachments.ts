import { pipeline } from 'node:stream/promises';
import { isDefiniteRefusal, sendCommand } from '@parley/kit';
import { commands, limits } from '@parley/schema';
import { Router } from 'express';
import type { Admission } from './admission';
import { setContentPolicy } from './security-headers';
import { storeUpload } from './store-upload';

const limit = { bytes: limits.attachmentBytes, refusal: 'ATTACHMENT_TOO_LARGE' } as const;

/** Moves the bytes of attachments. Who may do so is for the reports subgraph to say. */
export function attachmentRoutes({ route }: Admission): Router {
  const upload = route<{ reportId: string }>(async (ctx, request, response) => {
    const { name } = request.query;
    const target = {
      reportId: request.params.reportId,
      name: typeof name === 'string' ? name : '',
    };
    await sendCommand(ctx, commands.checkAttachment, target);

    const file = await storeUpload(ctx, request, limit);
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

  return Router().post('/reports/:reportId/attachments', upload).get('/attachments/:id', download);
}
