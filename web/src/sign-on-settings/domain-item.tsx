import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Button, Card, CopyField, Inline, StatusBadge, Text, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { describeFailure } from '../errors/describe-failure';
import { failureOf } from '../errors/failure';
import { describeFlaw } from '../flaws/describe-flaw';
import { ActionDialog } from '../forms/action-dialog';
import { formatDay } from '../locales/format-day';
import { AffectedUsers } from './affected-users';
import {
  DomainItem_DomainFragmentDoc,
  SignOnDomainApproveDocument,
  SignOnDomainRemoveDocument,
  SignOnDomainRevokeDocument,
  SignOnDomainVerifyDocument,
  type DomainItem_DomainFragment as Domain,
} from './domain-item.gen';
import { refreshSettings, type Settings } from './settings';

interface Props {
  domain: FragmentType<Domain>;
  settings: Settings;
}

export function DomainItem({ domain, settings }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: DomainItem_DomainFragmentDoc,
    fragmentName: 'DomainItem_domain',
    from: domain,
  });
  const { id, name, verifiedAt, isVerifiedByAdmin, users } = data;
  const [isRemoving, setRemoving] = useState(false);
  const [remove] = useMutation(SignOnDomainRemoveDocument, refreshSettings);
  const [revoke] = useMutation(SignOnDomainRevokeDocument, refreshSettings);
  const mayRemove = settings.viewerActions.includes('REMOVE');

  async function confirmRemoval() {
    await (mayRemove ? remove : revoke)({ variables: { id } });
    toast('success', t`Domain removed.`);
  }

  const day = verifiedAt && formatDay(verifiedAt);
  const removeButton = (mayRemove || settings.viewerActions.includes('REVOKE_DOMAIN')) && (
    <Button onPress={() => setRemoving(true)}>
      <Trans>Remove</Trans>
    </Button>
  );
  return (
    <Card title={name} action={removeButton} padding="roomy">
      {day ? (
        <Inline>
          <StatusBadge tone="success">{t`Verified`}</StatusBadge>
          <Text size="sm" tone="neutral">
            {isVerifiedByAdmin ? t`By an admin, on ${day}` : t`By its TXT record, on ${day}`}
          </Text>
        </Inline>
      ) : (
        <Verification domain={data} settings={settings} />
      )}
      {isRemoving && (
        <ActionDialog
          title={t`Remove ${name}?`}
          confirmLabel={t`Remove the domain`}
          tone="danger"
          onConfirm={confirmRemoval}
          onClose={() => setRemoving(false)}
        >
          <AffectedUsers {...users} />
        </ActionDialog>
      )}
    </Card>
  );
}

function Verification({ domain, settings }: { domain: Domain; settings: Settings }) {
  const { t } = useLingui();
  const { id, name, record } = domain;
  const { viewerActions, asksNameServers } = settings;
  const [isApproving, setApproving] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [verify, { loading }] = useMutation(SignOnDomainVerifyDocument, refreshSettings);
  const [approve] = useMutation(SignOnDomainApproveDocument, refreshSettings);

  function attempt(mutate: typeof verify | typeof approve) {
    setProblem(undefined);
    return mutate({ variables: { id } }).then(
      () => toast('success', t`Domain verified.`),
      (error: unknown) => {
        const [flaw] = failureOf(error).fields;
        setProblem(flaw ? describeFlaw(flaw) : describeFailure(error));
      },
    );
  }

  return (
    <>
      <Inline>
        <StatusBadge tone="warning">{t`Not verified`}</StatusBadge>
        <Text size="sm" tone="neutral">
          <Trans>Publish this TXT record in the domain’s DNS, then verify it.</Trans>
        </Text>
      </Inline>
      <CopyField label={t`Record name`} value={record.name} />
      <CopyField label={t`Record value`} value={record.value} />
      {!asksNameServers && (
        <Banner tone="info">
          <Trans>The demo asks no name server, so only an admin can verify a domain here.</Trans>
        </Banner>
      )}
      {problem && <Banner tone="danger">{problem}</Banner>}
      <Inline justify="end">
        {viewerActions.includes('SET_UP') && asksNameServers && (
          <Button variant="primary" isPending={loading} onPress={() => void attempt(verify)}>
            <Trans>Verify</Trans>
          </Button>
        )}
        {viewerActions.includes('APPROVE_DOMAIN') && (
          <Button variant="primary" onPress={() => setApproving(true)}>
            <Trans>Verify by hand</Trans>
          </Button>
        )}
      </Inline>
      {isApproving && (
        <ActionDialog
          title={t`Verify ${name} by hand?`}
          confirmLabel={t`Verify the domain`}
          onConfirm={() => attempt(approve)}
          onClose={() => setApproving(false)}
        >
          <Text as="p">
            <Trans>
              Do this only if you know that the organization controls this domain. Its provider will
              be able to create an account for any address there.
            </Trans>
          </Text>
        </ActionDialog>
      )}
    </>
  );
}
