import { useLingui } from '@lingui/react/macro';
import type { ErrorCode } from '@parley/schema';
import { useState } from 'react';
import * as z from 'zod/mini';
import { uploadFile } from '../api/upload-file';
import { describeFailure } from '../errors/describe-failure';
import { Failure } from '../errors/failure';
import { paths } from '../paths';

interface Upload {
  key: number;
  file: File;
  cancellation: AbortController;
  progress?: number;
  error?: string;
}

interface Options {
  limit: { bytes: number; refusal: ErrorCode };
  /** May first have to create the draft that the file goes to. */
  path: () => Promise<string>;
  /** The upload stays in view until this has ended. */
  onStored: (file: { id: string; name: string; size: number }) => unknown;
}

const created = z.object({ id: z.string() });
let nextKey = 0;

/** Files on their way to the server. One that fails stays, with the reason, until it is removed. */
export function useUploads({ limit, path, onStored }: Options) {
  const { t } = useLingui();
  const [pending, setPending] = useState<Upload[]>([]);

  function start(file: File) {
    const upload = { key: nextKey++, file, cancellation: new AbortController(), progress: 0 };
    setPending((all) => [...all, upload]);
    return upload;
  }

  function change({ key }: Upload, changes: Partial<Upload>) {
    setPending((all) => all.map((item) => (item.key === key ? { ...item, ...changes } : item)));
  }

  function remove({ key, cancellation }: Upload) {
    cancellation.abort();
    setPending((all) => all.filter((item) => item.key !== key));
  }

  async function send(upload: Upload) {
    const { file, cancellation } = upload;
    if (file.size > limit.bytes) throw new Failure(limit.refusal);
    const onProgress = (progress: number) => change(upload, { progress });
    const { id } = await uploadFile(
      { path: await path(), file, signal: cancellation.signal, onProgress },
      created,
    );
    await onStored({ id, name: file.name, size: file.size });
    remove(upload);
    return id;
  }

  function add(files: File[]) {
    for (const upload of files.map(start)) {
      send(upload).catch((failure: unknown) =>
        change(upload, { progress: undefined, error: describeFailure(failure) }),
      );
    }
  }

  /** For an editor, which puts the address in its text and shows a failure itself. */
  async function addImage(file: File) {
    const upload = start(file);
    try {
      return paths.attachment(await send(upload));
    } catch (cause) {
      const isCancelled = upload.cancellation.signal.aborted;
      remove(upload);
      throw new Error(isCancelled ? t`The upload was cancelled.` : describeFailure(cause), {
        cause,
      });
    }
  }

  return { pending, add, addImage, remove };
}

export type Uploads = ReturnType<typeof useUploads>;
