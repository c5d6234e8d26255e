import { pipeline } from 'node:stream/promises';
import { enforceLimit, sendCommand, type Config } from '@parley/kit';
import { commands, type Command } from '@parley/schema';
import { Router } from 'express';
import type { Admission } from './admission';
import { setContentPolicy } from './security-headers';
import { nameOfUpload, removedIfRefused, storeUpload, type Limit } from './store-upload';

interface Upload<Place> {
  limit: Limit;
  check: Command<Place & { name: string }, null>;
  add: Command<Place & { name: string; fileKey: string; size: number }, object>;
}

/** Moves the bytes of attachments. Who may do so is for their subgraphs to say. */
export function attachmentRoutes(config: Config, { route }: Admission): Router {
  const upload = <Place extends object>({ limit, check, add }: Upload<Place>) =>
    route<Place & Record<string, string>>(async (ctx, request, response) => {
      const target = { ...request.params, name: nameOfUpload(request) };
      await sendCommand(ctx, check, target);

      const file = await storeUpload(ctx, request, limit);
      const adding = sendCommand(ctx, add, { ...target, ...file });
      response.status(201).json(await removedIfRefused(ctx, file, adding));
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

  const attachmentLimit: Limit = (bytes) => enforceLimit(config, 'attachmentMegabytes', bytes);
  const uploadToReport = upload<{ reportId: string }>({
    limit: attachmentLimit,
    check: commands.checkAttachment,
    add: commands.addAttachment,
  });
  const uploadToComment = upload<{ reportId: string }>({
    limit: attachmentLimit,
    check: commands.checkCommentAttachment,
    add: commands.addCommentAttachment,
  });
  const uploadToProgram = upload<{ programId: string }>({
    limit: (bytes) => enforceLimit(config, 'programMegabytes', bytes),
    check: commands.checkProgramAttachment,
    add: commands.addProgramAttachment,
  });

  const uploadIdentityDocument = upload<object>({
    limit: (bytes) => enforceLimit(config, 'identityDocumentMegabytes', bytes),
    check: commands.checkIdentityDocument,
    add: commands.addIdentityDocument,
  });

  const uploadImport = upload<{ programId: string }>({
    limit: (bytes) => enforceLimit(config, 'importMegabytes', bytes),
    check: commands.checkImport,
    add: commands.addImport,
  });

  return Router()
    .post('/programs/:programId/imports', uploadImport)
    .post('/identity-documents', uploadIdentityDocument)
    .get('/identity-documents/:id', download(commands.locateIdentityDocument))
    .post('/reports/:reportId/attachments', uploadToReport)
    .post('/reports/:reportId/comment-attachments', uploadToComment)
    .get('/attachments/:id', download(commands.locateAttachment))
    .post('/programs/:programId/attachments', uploadToProgram)
    .get('/program-attachments/:id', download(commands.locateProgramAttachment));
}
