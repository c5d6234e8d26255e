import { sendCommand } from '@parley/kit';
import { commands, disclosurePaths, type AdvisoryFormat } from '@parley/schema';
import { Router } from 'express';
import type { Admission } from './admission';

/** Anyone may fetch these. None is cached, so that taking a disclosure down works at once. */
export function disclosureRoutes({ route }: Admission): Router {
  const advisory = (format: AdvisoryFormat) =>
    route<{ id: string }>(async (ctx, { params: { id } }, response) => {
      const { fileName, json } = await sendCommand(ctx, commands.writeAdvisory, { id, format });
      response.attachment(fileName).send(json);
    });

  const feed = route<{ programId: string }>(async (ctx, { params }, response) => {
    const xml = await sendCommand(ctx, commands.writeDisclosureFeed, params);
    response.type('application/atom+xml').send(xml);
  });

  return Router()
    .get('/disclosures/:id/osv', advisory('osv'))
    .get('/disclosures/:id/csaf', advisory('csaf'))
    .get('/programs/:programId/disclosures.atom', feed);
}

/** Feed readers run no script, so the link must be in the page as it is served. */
export function feedLinkOn(path: string) {
  const programId = /^\/disclosures\/programs\/(\w+)\/?$/.exec(path)?.[1];
  return programId
    ? `<link rel="alternate" type="application/atom+xml" href="${disclosurePaths.feed(programId)}" />`
    : '';
}
