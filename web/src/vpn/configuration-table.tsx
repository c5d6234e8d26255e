import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Button,
  Code,
  Inline,
  Link,
  RelativeTime,
  Stack,
  StatusBadge,
  Table,
  Text,
  type Tone,
} from '@parley/ui-kit';
import { useState } from 'react';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';
import {
  ConfigurationTable_ConfigurationFragmentDoc,
  type ConfigurationTable_ConfigurationFragment,
} from './configuration-table.gen';
import { RevokeConfigurationDialog } from './revoke-configuration-dialog';

type Configuration = ConfigurationTable_ConfigurationFragment;

const statuses: Record<Configuration['status'], { tone: Tone; label: MessageDescriptor }> = {
  ACTIVE: { tone: 'success', label: msg`Valid` },
  SUSPENDED: { tone: 'warning', label: msg`On hold` },
  EXPIRED: { tone: 'neutral', label: msg`Expired` },
  REVOKED: { tone: 'danger', label: msg`Revoked` },
};

interface Props {
  configurations: FragmentType<Configuration>[];
  onRevoked?: () => unknown;
}

export function ConfigurationTable({ configurations, onRevoked }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: ConfigurationTable_ConfigurationFragmentDoc,
    from: configurations,
  });
  const [revoking, setRevoking] = useState<Configuration>();

  return (
    <>
      <Table
        label={t`VPN configurations`}
        rows={data}
        columns={[
          { header: t`Label and serial number`, cell: (one) => <Summary {...one} /> },
          {
            header: t`Created`,
            isLabelledOnPhone: true,
            cell: ({ createdAt }) => <Day value={createdAt} />,
          },
          {
            header: t`Expiry`,
            isLabelledOnPhone: true,
            cell: ({ expiresAt }) => <Day value={expiresAt} />,
          },
          {
            header: t`Actions`,
            align: 'end',
            cell: (one) =>
              one.viewerActions.includes('REVOKE') && (
                <Button onPress={() => setRevoking(one)}>
                  <Trans>Revoke</Trans>
                </Button>
              ),
          },
        ]}
      />
      {revoking && (
        <RevokeConfigurationDialog
          {...revoking}
          onRevoked={onRevoked}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </>
  );
}

function Summary({ label, serialNumber, status, owner }: Configuration) {
  const { t } = useLingui();
  const isOwn = useViewer().id === owner?.id;
  return (
    <Stack gap={1}>
      <Inline gap={2}>
        <Text weight="medium">{owner ? label : t`Deleted account`}</Text>
        {owner && !isOwn && <Link href={paths.admin.user(owner.id)}>{owner.username}</Link>}
        <StatusBadge tone={statuses[status].tone}>{t(statuses[status].label)}</StatusBadge>
      </Inline>
      <Text size="sm" tone="neutral">
        <Code>{serialNumber}</Code>
      </Text>
    </Stack>
  );
}

function Day({ value }: { value: string }) {
  return (
    <Text size="sm" tone="neutral">
      <RelativeTime value={value} />
    </Text>
  );
}
