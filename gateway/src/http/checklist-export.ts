import { sendCommand } from '@parley/kit';
import { commands } from '@parley/schema';
import { Router } from 'express';
import type { Admission } from './admission';
import { writeCsv } from './write-csv';

export function checklistExportRoutes({ route }: Admission): Router {
  const download = route<{ programId: string }>(async (ctx, request, response) => {
    const { name, rows } = await sendCommand(ctx, commands.exportChecklist, request.params);
    response.attachment(name).send(writeCsv(rows));
  });

  return Router().get('/programs/:programId/checklist', download);
}
