import { useMutation, useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Button, Card, Dialog, Inline, Link, Text, toast } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { describeFailure } from '../errors/describe-failure';
import { paths } from '../paths';
import { signOut } from '../session/sign-out';
import { useRefreshViewer } from '../session/viewer';
import { GateDialogDocument, TermsAcceptDocument } from './gate-dialog.gen';
import { TermsText } from './terms-text';
import { useWording } from './use-wording';

export default function GateDialog() {
  const { t } = useLingui();
  const { nameOf } = useWording();
  const refreshViewer = useRefreshViewer();
  const result = useQuery(GateDialogDocument, { fetchPolicy: 'network-only' });
  const [send, { loading, error }] = useMutation(TermsAcceptDocument);
  const ids = result.data?.termsToAccept?.map(({ id }) => id) ?? [];

  async function accept() {
    const answer = await send({ variables: { ids } }).catch(() => null);
    const isFree = answer?.data.termsAccept.hold === null;
    // Other terms may have been published while these were being read.
    await Promise.allSettled([isFree ? refreshViewer() : result.refetch()]);
    if (isFree) toast('success', t`Terms accepted.`);
  }

  return (
    <Dialog title={t`Accept the terms to go on`} size="wide">
      <Text as="p" tone="neutral">
        <Trans>These terms are new to you, or have changed since you last accepted them.</Trans>
      </Text>
      <Loaded result={result} value={result.data?.termsToAccept} skeleton="lines">
        {(versions) =>
          versions.map((version) => (
            <Card key={version.id} title={nameOf(version.document)}>
              <TermsText version={version} />
            </Card>
          ))
        }
      </Loaded>
      {error && <Banner tone="danger">{describeFailure(error)}</Banner>}
      <Text as="p" size="sm" tone="neutral">
        <Trans>
          If you don’t agree, you can sign out or{' '}
          <Link href={paths.settings.deleteAccount}>delete your account</Link>.
        </Trans>
      </Text>
      <Inline justify="end">
        <Button onPress={signOut}>
          <Trans>Sign out</Trans>
        </Button>
        <Button
          variant="primary"
          isDisabled={ids.length === 0}
          isPending={loading || result.loading}
          onPress={() => void accept()}
        >
          <Trans>Accept the terms</Trans>
        </Button>
      </Inline>
    </Dialog>
  );
}
