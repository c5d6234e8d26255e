import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { FileDrop } from '@parley/ui-kit';
import { toastFailure } from '../errors/toast-failure';
import { Files } from '../report-files/files';
import { limitOf } from '../settable-limits';
import type { PaymentProfile } from './payment-page';
import { IdentityDocumentDiscardDocument } from './proof-files.gen';
import type { useProofUploads } from './use-proof-uploads';

interface Props {
  documents: PaymentProfile['unsentDocuments'];
  uploads: ReturnType<typeof useProofUploads>;
}

const most = limits.identityDocuments;
const leastKilobytes = limitOf('identityDocumentLeastKilobytes');
const mostMegabytes = limitOf('identityDocumentMegabytes');

export function ProofFiles({ documents, uploads }: Props) {
  const { t } = useLingui();
  const [discard] = useMutation(IdentityDocumentDiscardDocument);

  return (
    <>
      <FileDrop
        label={t`Add a proof of identity`}
        description={t`Up to ${most} files in PDF, JPEG or PNG, from ${leastKilobytes} KB to ${mostMegabytes} MB each.`}
        isDisabled={documents.length >= most}
        onFiles={uploads.add}
      />
      <Files
        label={t`Files`}
        stored={documents}
        uploads={uploads}
        onRemove={(id) => void discard({ variables: { id } }).catch(toastFailure)}
      />
    </>
  );
}
