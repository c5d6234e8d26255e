import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '@parley/kit';
import express, { Router } from 'express';
import { setContentPolicy } from './security-headers';

/** The built app's files, and its one page for every other path: the routes are the app's. */
export function webAppRoutes(): Router {
  const folder = packagePath('dist/web');
  const hashedFiles = express.static(join(folder, 'static'), {
    immutable: true,
    maxAge: '1y',
    fallthrough: false,
  });

  return Router()
    .use('/static', hashedFiles)
    .get('/favicon.svg', express.static(folder, { maxAge: '1d' }))
    .get('/{*path}', async (_request, response) => {
      const nonce = randomBytes(16).toString('base64');
      const page = await readFile(join(folder, 'index.html'), 'utf8');
      setContentPolicy(response, {
        'default-src': "'self'",
        'script-src': `'self' 'nonce-${nonce}'`,
        'style-src': `'self' 'nonce-${nonce}'`,
        'img-src': "'self' data:",
        'object-src': "'none'",
      });
      response.set('cache-control', 'no-store').type('html');
      response.send(page.replaceAll('__CSP_NONCE__', nonce));
    });
}
