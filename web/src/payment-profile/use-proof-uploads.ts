import { fieldErrorsOf, identityDocumentFile } from '@parley/schema';
import { useState } from 'react';
import * as z from 'zod/mini';
import { uploadFile } from '../api/upload-file';
import { describeFailure } from '../errors/describe-failure';
import { failureOf } from '../errors/failure';
import { describeFlaw } from '../flaws/describe-flaw';

interface Upload {
  key: number;
  file: File;
  cancellation: AbortController;
  progress?: number;
  error?: string;
}

const stored = z.object({ id: z.string() });
let nextKey = 0;

/** A proof's files on their way. One that is refused stays, with the reason, until it is removed. */
export function useProofUploads(onStored: () => Promise<unknown>) {
  const [pending, setPending] = useState<Upload[]>([]);

  function change({ key }: Upload, changes: Pick<Upload, 'progress' | 'error'>) {
    setPending((all) => all.map((item) => (item.key === key ? { ...item, ...changes } : item)));
  }

  function remove({ key, cancellation }: Upload) {
    cancellation.abort();
    setPending((all) => all.filter((item) => item.key !== key));
  }

  async function send(upload: Upload) {
    const { file, cancellation } = upload;
    const onProgress = (progress: number) => change(upload, { progress });
    const path = '/files/identity-documents';
    try {
      await uploadFile({ path, file, signal: cancellation.signal, onProgress }, stored);
      await onStored();
      remove(upload);
    } catch (failure) {
      const [flaw] = failureOf(failure).fields;
      const error = flaw ? describeFlaw(flaw) : describeFailure(failure);
      change(upload, { progress: undefined, error });
    }
  }

  function add(files: File[]) {
    for (const file of files) {
      const { error } = identityDocumentFile.safeParse(file);
      const flaw = error && fieldErrorsOf(error)[0];
      const upload = { key: nextKey++, file, cancellation: new AbortController() };
      const state = flaw ? { error: describeFlaw(flaw) } : { progress: 0 };
      setPending((all) => [...all, { ...upload, ...state }]);
      if (!flaw) void send(upload);
    }
  }

  return { pending, add, remove, isBusy: pending.some(({ error }) => !error) };
}
