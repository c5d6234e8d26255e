import { sendCommand } from '@parley/kit';
import { commands } from '@parley/schema';
import { Router } from 'express';
import type { Admission } from './admission';
import { sendInRanges } from './send-in-ranges';

/** Sends an archive, whose download can be resumed. Who may have it is for accounts to say. */
export function archiveRoutes({ route }: Admission): Router {
  const download = route<{ id: string }>(async (ctx, request, response) => {
    const archive = await sendCommand(ctx, commands.downloadArchive, request.params);
    await sendInRanges(ctx, request, response, { ...archive, contentType: 'application/zip' });
  });
  return Router().get('/archives/:id', download);
}
