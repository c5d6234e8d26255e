import { fieldErrorsOf, identityDocumentFile } from '@parley/schema';
import * as z from 'zod/mini';
import { uploadFile } from '../api/upload-file';
import { describeFlaw } from '../flaws/describe-flaw';
import { useUploadQueue } from '../forms/use-upload-queue';
import { limitOf } from '../settable-limits';

const proofFile = identityDocumentFile({
  identityDocumentLeastKilobytes: limitOf('identityDocumentLeastKilobytes'),
  identityDocumentMegabytes: limitOf('identityDocumentMegabytes'),
});

const stored = z.object({ id: z.string() });

export function useProofUploads(onStored: () => Promise<unknown>) {
  const queue = useUploadQueue((transfer) =>
    uploadFile({ ...transfer, path: '/files/identity-documents' }, stored).then(() => onStored()),
  );

  function add(files: File[]) {
    for (const file of files) {
      const { error } = proofFile.safeParse(file);
      const flaw = error && fieldErrorsOf(error)[0];
      if (flaw) queue.refuse(file, describeFlaw(flaw));
      else queue.start(file);
    }
  }

  return { ...queue, add };
}
