import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from './log';

/** Holds short texts by name. A reader gets the old text or the new one, even after a crash. */
export interface Shelf {
  read(name: string): Promise<string | undefined>;
  write(name: string, text: string): Promise<void>;
  names(): Promise<string[]>;
}

const extension = '.json';

export function ignoreMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}

export function folderShelf(folder: string): Shelf {
  const pathOf = (name: string) => join(folder, encodeURIComponent(name) + extension);

  return {
    read: (name) => readFile(pathOf(name), 'utf8').catch(ignoreMissing),

    async write(name, text) {
      const partial = join(folder, `${randomUUID()}.partial`);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(partial, text, { mode: 0o600, flush: true });
      await rename(partial, pathOf(name));
      await flushFolder(folder);
    },

    async names() {
      const files = (await readdir(folder).catch(ignoreMissing)) ?? [];
      return files
        .filter((file) => file.endsWith(extension))
        .map((file) => decodeURIComponent(file.slice(0, -extension.length)));
    },
  };
}

/** Until its folder is flushed, a power cut can undo a rename. Windows has no way to ask. */
async function flushFolder(folder: string) {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
