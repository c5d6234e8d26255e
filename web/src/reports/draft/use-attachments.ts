import { skipToken, useApolloClient, useMutation, useQuery } from '@apollo/client/react';
import { useState } from 'react';
import * as z from 'zod/mini';
import { uploadFile } from '../../api/upload-file';
import { Failure } from '../../errors/failure';
import { toastFailure } from '../../errors/toast-failure';
import { AttachmentDeleteDocument, DraftAttachmentsDocument } from './use-attachments.gen';

interface WaitingFile {
  key: number;
  file: File;
  cancellation: AbortController;
  progress?: number;
  error?: unknown;
}

const created = z.object({ id: z.string() });
let nextKey = 0;

/** A draft's files: those that the server has, and those that wait for the next save. */
export function useAttachments(draftId: string | undefined) {
  const client = useApolloClient();
  const [waiting, setWaiting] = useState<WaitingFile[]>([]);
  const { data } = useQuery(
    DraftAttachmentsDocument,
    draftId ? { variables: { id: draftId } } : skipToken,
  );
  const [deleteAttachment] = useMutation(AttachmentDeleteDocument);

  function add(file: File): WaitingFile {
    const added = { key: nextKey++, file, cancellation: new AbortController() };
    setWaiting((all) => [...all, added]);
    return added;
  }

  function change(key: number, changes: Partial<WaitingFile>) {
    setWaiting((all) => all.map((item) => (item.key === key ? { ...item, ...changes } : item)));
  }

  function removeWaiting({ key, cancellation }: WaitingFile) {
    cancellation.abort();
    setWaiting((all) => all.filter((item) => item.key !== key));
  }

  function removeStored(id: string) {
    deleteAttachment({ variables: { id } }).catch(toastFailure);
  }

  /** Gives the address of the stored file. */
  async function send(item: WaitingFile, reportId: string) {
    const { key, file, cancellation } = item;
    change(key, { progress: 0, error: undefined });
    const { id } = await uploadFile(
      {
        path: `/files/reports/${reportId}/attachments`,
        file,
        signal: cancellation.signal,
        onProgress: (progress) => change(key, { progress }),
      },
      created,
    );
    setWaiting((all) => all.filter((other) => other.key !== key));
    const { data } = await client.query({
      query: DraftAttachmentsDocument,
      variables: { id: reportId },
      fetchPolicy: 'network-only',
      // An answer that is already on its way may be from before this file arrived.
      context: { queryDeduplication: false },
    });
    return data.report?.attachments.find((stored) => stored.id === id)?.url;
  }

  /** Stops at the first failure. What went through is not sent again on a retry. */
  async function upload(reportId: string) {
    for (const item of waiting) {
      try {
        await send(item, reportId);
      } catch (error) {
        if (item.cancellation.signal.aborted) continue;
        change(item.key, { progress: undefined, error });
        throw error;
      }
    }
  }

  /** For an image in the text, which needs its address before the next save. */
  async function uploadNow(file: File, reportId: string) {
    const item = add(file);
    try {
      const url = await send(item, reportId);
      if (!url) throw new Failure('NOT_FOUND');
      return url;
    } catch (error) {
      if (item.cancellation.signal.aborted) return undefined;
      throw error;
    } finally {
      removeWaiting(item);
    }
  }

  return {
    stored: data?.report?.attachments ?? [],
    waiting,
    add,
    removeWaiting,
    removeStored,
    upload,
    uploadNow,
  };
}
