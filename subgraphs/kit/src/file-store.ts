import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { folderShelf, type Shelf } from './shelf';

/** Holds bytes under keys of its own making, so that no user's file name ever becomes a path. */
export interface FileStore {
  /** Stores the whole content, or nothing if it fails on the way. */
  put(content: AsyncIterable<Uint8Array>): Promise<{ fileKey: string; size: number }>;
  read(fileKey: string): Promise<Readable>;
  remove(fileKey: string): Promise<void>;
  removeAll(): Promise<void>;
  /** The head of each organization's audit log, out of reach of whoever has only the database. */
  auditHeads: Shelf;
}

/** The demo's files are kept apart, so that resetting it can never delete real ones. */
export function folderFileStore(dataFolder: string, isDemo: boolean): FileStore {
  const prefix = isDemo ? 'demo-' : '';
  const folder = join(dataFolder, `${prefix}files`);
  const headFolder = join(dataFolder, `${prefix}audit-heads`);
  const pathOf = (fileKey: string) => join(folder, fileKey.slice(0, 2), fileKey);

  return {
    async put(content) {
      const fileKey = randomUUID();
      const partial = `${pathOf(fileKey)}.partial`;
      await mkdir(dirname(partial), { recursive: true, mode: 0o700 });
      const handle = await open(partial, 'wx', 0o600);
      try {
        const file = createWriteStream(partial, { fd: handle, flush: true });
        await pipeline(content, file);
        await rename(partial, pathOf(fileKey));
        return { fileKey, size: file.bytesWritten };
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
    },
    read: async (fileKey) => (await open(pathOf(fileKey))).createReadStream(),
    remove: (fileKey) => rm(pathOf(fileKey), { force: true }),
    async removeAll() {
      for (const each of [folder, headFolder]) await rm(each, { recursive: true, force: true });
    },
    auditHeads: folderShelf(headFolder),
  };
}
