import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Button, Dialog, Inline, toast } from '@parley/ui-kit';
import { describeFailure } from '../errors/describe-failure';
import { TermsAcceptDocument } from './gate-dialog.gen';
import { LegalDocumentsPageDocument } from './legal-documents-page.gen';
import { TermsText } from './terms-text';
import type { TermsText_VersionFragment } from './terms-text.gen';
import { useWording } from './use-wording';

interface Props {
  version: TermsText_VersionFragment & { acceptedAt: string | null };
  onClose: () => void;
}

/** Terms that hold nobody, such as a payment provider's, are accepted here. */
export function TermsDialog({ version, onClose }: Props) {
  const { t } = useLingui();
  const { nameOf } = useWording();
  const [accept, { loading, error, client }] = useMutation(TermsAcceptDocument, {
    variables: { ids: [version.id] },
    errorPolicy: 'all',
  });

  async function acceptAndClose() {
    const { data } = await accept();
    await Promise.allSettled([client.refetchQueries({ include: [LegalDocumentsPageDocument] })]);
    if (!data) return;
    toast('success', t`Terms accepted.`);
    onClose();
  }

  return (
    <Dialog title={nameOf(version.document)} size="wide" onClose={onClose}>
      <TermsText version={version} />
      {error && <Banner tone="danger">{describeFailure(error)}</Banner>}
      {!version.acceptedAt && (
        <Inline justify="end">
          <Button variant="primary" isPending={loading} onPress={() => void acceptAndClose()}>
            <Trans>Accept the terms</Trans>
          </Button>
        </Inline>
      )}
    </Dialog>
  );
}
