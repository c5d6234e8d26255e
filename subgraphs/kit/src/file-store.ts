import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { hours, later } from './clock';
import { defineChore } from './jobs/job';
import { folderShelf, ignoreMissing, type Shelf } from './shelf';

/** Holds bytes under keys of its own making, so that no user's file name ever becomes a path. */
export interface FileStore {
  /** Stores the whole content, or nothing if it fails on the way. */
  put(
    content: AsyncIterable<Uint8Array>,
    fileKey?: string,
  ): Promise<{ fileKey: string; size: number }>;
  /** A range includes its `end`. */
  read(fileKey: string, range?: { start: number; end: number }): Promise<Readable>;
  remove(fileKey: string): Promise<void>;
  /** Removes what a killed process was storing, if nothing was added to it after that time. */
  removePartials(untouchedSince: Date): Promise<void>;
  removeAll(): Promise<void>;
  /** The head of each organization's audit log, out of reach of whoever has only the database. */
  auditHeads: Shelf;
}

/** For a caller that must record a file's key before it is stored. */
export const newFileKey = (): string => randomUUID();

/** The demo's files are kept apart, so that resetting it can never delete real ones. */
export function folderFileStore(dataFolder: string, isDemo: boolean): FileStore {
  const prefix = isDemo ? 'demo-' : '';
  const folder = join(dataFolder, `${prefix}files`);
  const headFolder = join(dataFolder, `${prefix}audit-heads`);
  const partialFolder = join(folder, 'partial');
  const pathOf = (fileKey: string) => join(folder, fileKey.slice(0, 2), fileKey);
  const partialOf = (fileKey: string) => join(partialFolder, `${fileKey}.partial`);

  return {
    async put(content, fileKey = newFileKey()) {
      const partial = partialOf(fileKey);
      for (const path of [partial, pathOf(fileKey)]) {
        await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      }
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
    read: async (fileKey, range) => (await open(pathOf(fileKey))).createReadStream(range),
    async remove(fileKey) {
      for (const path of [partialOf(fileKey), pathOf(fileKey)]) await rm(path, { force: true });
    },
    async removePartials(untouchedSince) {
      for (const name of (await readdir(partialFolder).catch(ignoreMissing)) ?? []) {
        const path = join(partialFolder, name);
        const facts = await stat(path).catch(ignoreMissing);
        if (facts && facts.mtime < untouchedSince) await rm(path, { force: true });
      }
    },
    async removeAll() {
      for (const each of [folder, headFolder]) await rm(each, { recursive: true, force: true });
    },
    auditHeads: folderShelf(headFolder),
  };
}

export const forgetPartialFiles = defineChore('kit.forgetPartialFiles', ({ files, clock }) =>
  files.removePartials(later(clock.now(), -hours(1))),
);
