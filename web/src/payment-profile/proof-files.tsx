import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { FileDrop, FileItem, FileList } from '@parley/ui-kit';
import { toastFailure } from '../errors/toast-failure';
import type { PaymentProfile } from './payment-page';
import { IdentityDocumentDiscardDocument } from './proof-files.gen';
import type { useProofUploads } from './use-proof-uploads';

interface Props {
  documents: PaymentProfile['unsentDocuments'];
  uploads: ReturnType<typeof useProofUploads>;
}

const most = limits.identityDocuments;

export function ProofFiles({ documents, uploads }: Props) {
  const { t } = useLingui();
  const [discard] = useMutation(IdentityDocumentDiscardDocument);

  return (
    <>
      <FileDrop
        label={t`Add a proof of identity`}
        description={t`Up to ${most} files in PDF, JPEG or PNG, from 32 KB to 7 MB each.`}
        isDisabled={documents.length >= most}
        onFiles={uploads.add}
      />
      {documents.length + uploads.pending.length > 0 && (
        <FileList label={t`Files`}>
          {documents.map(({ id, name, size, url }) => (
            <FileItem
              key={id}
              name={name}
              bytes={size}
              href={url}
              onRemove={() => void discard({ variables: { id } }).catch(toastFailure)}
            />
          ))}
          {uploads.pending.map((upload) => (
            <FileItem
              key={upload.key}
              name={upload.file.name}
              bytes={upload.file.size}
              progress={upload.progress}
              error={upload.error}
              onRemove={() => uploads.remove(upload)}
            />
          ))}
        </FileList>
      )}
    </>
  );
}
