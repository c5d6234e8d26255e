import { Refusal, sendCommand, typeset, viewerId } from '@parley/kit';
import { commands, limits, type Command, type Printout } from '@parley/schema';
import { Router } from 'express';
import type { Admission } from './admission';
import { setContentPolicy } from './security-headers';

/** A subgraph says who may export and what the PDF holds. Setting it can outlast a command. */
export function pdfExportRoutes({ route }: Admission): Router {
  const waiting = new Set<string>();

  /** Without this, one user could fill the typesetter's queue for hours. */
  async function inLine<Result>(userId: string, work: () => Promise<Result>) {
    if (waiting.has(userId) || waiting.size >= limits.pdfsAtOnce)
      throw new Refusal('TOO_MANY_PDFS');
    waiting.add(userId);
    return work().finally(() => waiting.delete(userId));
  }

  const download = <Subject extends Record<string, string>>(
    command: Command<Subject & { locale?: string }, Printout>,
  ) =>
    route<Subject>(async (ctx, request, response) => {
      const readerLeft = new AbortController();
      response.once('close', () => readerLeft.abort());

      const { locale } = request.query;
      const { fileName, pdf } = await inLine(viewerId(ctx), async () => {
        const printout = await sendCommand(ctx, command, {
          ...request.params,
          locale: typeof locale === 'string' && locale ? locale : undefined,
        });
        const pdf = await typeset(printout, { files: ctx.files, signal: readerLeft.signal });
        return { fileName: printout.fileName, pdf };
      });
      setContentPolicy(response, { sandbox: '' });
      response.attachment(fileName).send(pdf);
    });

  return Router()
    .get('/invoices/:id', download<{ id: string }>(commands.printInvoice))
    .get('/estimates/:id', download<{ id: string }>(commands.printEstimate))
    .get('/reports/:reportId/pdf', download<{ reportId: string }>(commands.exportReport))
    .get(
      '/programs/:programId/pentest-report',
      download<{ programId: string }>(commands.exportPentest),
    );
}
