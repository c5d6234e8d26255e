import { sendCommand } from '@parley/kit';
import { commands } from '@parley/schema';
import { stringify } from 'csv-stringify/sync';
import { Router } from 'express';
import type { Admission } from './admission';

export function checklistExportRoutes({ route }: Admission): Router {
  const download = route<{ programId: string }>(async (ctx, request, response) => {
    const { name, rows } = await sendCommand(ctx, commands.exportChecklist, request.params);
    // Without the byte order mark, Excel misreads accents.
    const csv = stringify(rows, {
      bom: true,
      escape_formulas: true,
      quoted: true,
      record_delimiter: 'windows',
    });
    response.attachment(name).send(csv);
  });

  return Router().get('/programs/:programId/checklist', download);
}
