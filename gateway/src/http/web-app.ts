import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath, type Config } from '@parley/kit';
import { versionHeader } from '@parley/schema';
import express, { Router, type RequestHandler } from 'express';
import type { Federation } from '../federation/start-federation';
import type { Admission } from './admission';
import { feedLinkOn } from './disclosures';
import { viewerEmbedder } from './embedded-viewer';
import { setContentPolicy } from './security-headers';

const folder = packagePath('dist/web');
const pagePath = join(folder, 'index.html');

/** Marks every response with the app's build. Its page names all its files by their hashes. */
export function announceVersion(): RequestHandler {
  const page = existsSync(pagePath) ? readFileSync(pagePath) : '';
  const version = createHash('sha256').update(page).digest('hex').slice(0, 12);
  return (_request, response, next) => {
    response.set(versionHeader, version);
    next();
  };
}

/** The built app's files, and its one page for every other path: the routes are the app's. */
export function webAppRoutes(config: Config, admission: Admission, federation: Federation): Router {
  const viewerOf = viewerEmbedder(admission, federation);
  const settings = Object.entries(config.limits)
    .map(([name, value]) => `<meta name="limit-${name}" content="${value}">`)
    .concat(`<meta name="currencies" content="${config.currencies.join()}">`)
    .join('');
  const hashedFiles = express.static(join(folder, 'static'), {
    immutable: true,
    maxAge: '1y',
    fallthrough: false,
  });

  return Router()
    .use('/static', hashedFiles)
    .get('/favicon.svg', express.static(folder, { maxAge: '1d' }))
    .get('/{*path}', async (request, response) => {
      const nonce = randomBytes(16).toString('base64');
      const viewer = await viewerOf(request);
      const page = (await readFile(pagePath, 'utf8'))
        .replaceAll('__CSP_NONCE__', nonce)
        .replace('__VERSION__', response.get(versionHeader) ?? '')
        .replace('</head>', () => `${feedLinkOn(request.path)}${settings}${viewer}</head>`);
      setContentPolicy(response, {
        'default-src': "'self'",
        'script-src': `'self' 'nonce-${nonce}'`,
        'style-src': `'self' 'nonce-${nonce}'`,
        'img-src': "'self' data:",
        'object-src': "'none'",
      });
      response.set('cache-control', 'no-store').type('html').send(page);
    });
}
