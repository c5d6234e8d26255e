import { skipToken, useApolloClient, useMutation, useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { toastFailure } from '../../errors/toast-failure';
import { uploadAttachment } from './upload-attachment';
import { AttachmentDeleteDocument, DraftAttachmentsDocument } from './use-attachments.gen';

interface WaitingFile {
  key: number;
  file: File;
  cancellation: AbortController;
  progress?: number;
  error?: unknown;
}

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

  function add(file: File) {
    const added = { key: nextKey++, file, cancellation: new AbortController() };
    setWaiting((all) => [...all, added]);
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

  /** Stops at the first failure. What went through is not sent again on a retry. */
  async function upload(reportId: string) {
    for (const item of waiting) {
      const {
        key,
        file,
        cancellation: { signal },
      } = item;
      try {
        change(key, { progress: 0, error: undefined });
        await uploadAttachment({
          reportId,
          file,
          signal,
          onProgress: (progress) => change(key, { progress }),
        });
      } catch (error) {
        if (signal.aborted) continue;
        change(key, { progress: undefined, error });
        throw error;
      }
      removeWaiting(item);
      await client.query({
        query: DraftAttachmentsDocument,
        variables: { id: reportId },
        fetchPolicy: 'network-only',
      });
    }
  }

  return {
    stored: data?.report?.attachments ?? [],
    waiting,
    add,
    removeWaiting,
    removeStored,
    upload,
  };
}
