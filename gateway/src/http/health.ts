import type { Services } from '@parley/kit';
import { sql } from 'drizzle-orm';
import { Router } from 'express';

/** `/healthz` says that the process runs, and `/readyz` that it reaches its database too. */
export function healthRoutes({ db, log }: Services): Router {
  return Router()
    .get('/healthz', (_request, response) => {
      response.json({ status: 'ok' });
    })
    .get('/readyz', async (_request, response) => {
      try {
        await db.execute(sql`select 1`);
        response.json({ status: 'ok' });
      } catch (error) {
        log.warn({ error }, 'Database unreachable');
        response.status(503).json({ status: 'database unreachable' });
      }
    });
}
