import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** Holds bytes under keys of its own making, so that no user's file name ever becomes a path. */
export interface FileStore {
  /** Stores the whole content, or nothing if it fails on the way. */
  put(content: AsyncIterable<Uint8Array>): Promise<{ fileKey: string; size: number }>;
  read(fileKey: string): Promise<Readable>;
  remove(fileKey: string): Promise<void>;
  removeAll(): Promise<void>;
}

export function folderFileStore(folder: string): FileStore {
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
    removeAll: () => rm(folder, { recursive: true, force: true }),
  };
}
