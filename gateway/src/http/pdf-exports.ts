import { sendCommand, typeset } from '@parley/kit';
import { commands, type Command, type Printout } from '@parley/schema';
import { Router } from 'express';
import type { Admission } from './admission';
import { setContentPolicy } from './security-headers';

/** A subgraph says who may export and what the PDF holds. Setting it can outlast a command. */
export function pdfExportRoutes({ route }: Admission): Router {
  const download = <Subject extends Record<string, string>>(
    command: Command<Subject & { locale?: string }, Printout>,
  ) =>
    route<Subject>(async (ctx, request, response) => {
      const readerLeft = new AbortController();
      response.once('close', () => readerLeft.abort());

      const { locale } = request.query;
      const printout = await sendCommand(ctx, command, {
        ...request.params,
        locale: typeof locale === 'string' && locale ? locale : undefined,
      });
      const pdf = await typeset(printout, { files: ctx.files, signal: readerLeft.signal });
      setContentPolicy(response, { sandbox: '' });
      response.attachment(printout.fileName).send(pdf);
    });

  return Router()
    .get('/reports/:reportId/pdf', download<{ reportId: string }>(commands.exportReport))
    .get(
      '/programs/:programId/pentest-report',
      download<{ programId: string }>(commands.exportPentest),
    );
}
