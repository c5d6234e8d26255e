import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Card, Inline, Stack, Text, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import {
  LinksCard_UserFragmentDoc,
  OrganizationSignOnUnlinkDocument,
  type LinksCard_UserFragment,
} from './links-card.gen';

type SignOnLink = NonNullable<LinksCard_UserFragment['signOnLinks']>[number];

/** The providers that the viewer has linked to their account, if there are any. */
export function LinksCard({ user }: { user: FragmentType<LinksCard_UserFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: LinksCard_UserFragmentDoc, from: user });
  const [unlinking, setUnlinking] = useState<SignOnLink>();
  if (!data.signOnLinks?.length) return null;

  return (
    <Card title={t`Single sign-on`} padding="roomy">
      <Text as="p" tone="neutral">
        <Trans>These identity providers can sign you in without your password.</Trans>
      </Text>
      {data.signOnLinks.map((link) => (
        <Inline key={link.organizationId} justify="between">
          <Stack gap={1}>
            <Text weight="medium">{link.organizationName}</Text>
            <Text size="sm" tone="neutral">
              {link.issuer}
            </Text>
          </Stack>
          <Button onPress={() => setUnlinking(link)}>
            <Trans>Unlink</Trans>
          </Button>
        </Inline>
      ))}
      {unlinking && <UnlinkDialog {...unlinking} onClose={() => setUnlinking(undefined)} />}
    </Card>
  );
}

function UnlinkDialog(props: SignOnLink & { onClose: () => void }) {
  const { organizationId, organizationName, onClose } = props;
  const { t } = useLingui();
  const [unlink] = useMutation(OrganizationSignOnUnlinkDocument, { refetchQueries: 'active' });

  async function confirm() {
    await unlink({ variables: { organizationId } });
    toast('success', t`Provider unlinked.`);
  }

  return (
    <ActionDialog
      title={t`Unlink this provider?`}
      confirmLabel={t`Unlink the provider`}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Text as="p">
        <Trans>
          You stay a member of {organizationName}, and sign in with your password. Your other
          sessions end.
        </Trans>
      </Text>
    </ActionDialog>
  );
}
