import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../log';
import type { Config } from './config';

/** The installation's secret: the configured one, or one made on first start and kept with the data. */
export async function loadSecret({ secret, dataFolder }: Config): Promise<string> {
  if (secret) return secret;

  const path = join(dataFolder, 'secret');
  if (!existsSync(path)) {
    await mkdir(dataFolder, { recursive: true, mode: 0o700 });
    const draft = `${path}.${randomUUID()}`;
    await writeFile(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
    try {
      // Unlike a rename, a link never replaces: of processes that start together, one wins.
      await link(draft, path);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    } finally {
      await rm(draft);
    }
  }
  return (await readFile(path, 'utf8')).trim();
}
