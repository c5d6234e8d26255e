import { pipeline } from 'node:stream/promises';
import { isDefiniteRefusal, sendCommand } from '@parley/kit';
import { commands, limits, type Command } from '@parley/schema';
import { Router } from 'express';
import type { Admission } from './admission';
import { setContentPolicy } from './security-headers';
import { storeUpload, type Limit } from './store-upload';

interface Upload<Place> {
  limit: Limit;
  check: Command<Place & { name: string }, null>;
  add: Command<Place & { name: string; fileKey: string; size: number }, object>;
}

/** Moves the bytes of attachments. Who may do so is for their subgraphs to say. */
export function attachmentRoutes({ route }: Admission): Router {
  const upload = <Place extends Record<string, string>>({ limit, check, add }: Upload<Place>) =>
    route<Place>(async (ctx, request, response) => {
      const { name } = request.query;
      const target = { ...request.params, name: typeof name === 'string' ? name : '' };
      await sendCommand(ctx, check, target);

      const file = await storeUpload(ctx, request, limit);
      try {
        response.status(201).json(await sendCommand(ctx, add, { ...target, ...file }));
      } catch (error) {
        // After a lost answer the attachment may exist all the same, so then its bytes must stay.
        if (isDefiniteRefusal(error)) await ctx.files.remove(file.fileKey);
        throw error;
      }
    });

  // Attachments are exploits. Whatever they hold, a browser may only save them.
  const download = (locate: typeof commands.locateAttachment) =>
    route<{ id: string }>(async (ctx, request, response) => {
      const { name, fileKey, size } = await sendCommand(ctx, locate, request.params);
      const content = await ctx.files.read(fileKey);
      setContentPolicy(response, { sandbox: '' });
      response
        .attachment(name)
        .type('application/octet-stream')
        .set('content-length', String(size));
      await pipeline(content, response);
    });

  const uploadToReport = upload<{ reportId: string }>({
    limit: { bytes: limits.attachmentBytes, refusal: 'ATTACHMENT_TOO_LARGE' },
    check: commands.checkAttachment,
    add: commands.addAttachment,
  });
  const uploadToProgram = upload<{ programId: string }>({
    limit: { bytes: limits.programBytes, refusal: 'PROGRAM_TOO_LARGE' },
    check: commands.checkProgramAttachment,
    add: commands.addProgramAttachment,
  });

  return Router()
    .post('/reports/:reportId/attachments', uploadToReport)
    .get('/attachments/:id', download(commands.locateAttachment))
    .post('/programs/:programId/attachments', uploadToProgram)
    .get('/program-attachments/:id', download(commands.locateProgramAttachment));
}
