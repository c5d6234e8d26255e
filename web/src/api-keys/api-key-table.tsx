import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Badge,
  Button,
  Code,
  Inline,
  RelativeTime,
  Stack,
  StatusBadge,
  Table,
  Text,
  type TableProps,
} from '@parley/ui-kit';
import { useState } from 'react';
import {
  ApiKeyTable_ApiKeyFragmentDoc,
  type ApiKeyTable_ApiKeyFragment,
} from './api-key-table.gen';
import { RevokeKeyDialog } from './revoke-key-dialog';
import { scopes } from './scopes';

type ApiKey = ApiKeyTable_ApiKeyFragment;

interface Props extends Pick<TableProps<unknown, 'name' | 'created'>, 'sort' | 'onSortChange'> {
  apiKeys: FragmentType<ApiKey>[];
}

export function ApiKeyTable({ apiKeys, ...sorting }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: ApiKeyTable_ApiKeyFragmentDoc, from: apiKeys });
  const [revoking, setRevoking] = useState<ApiKey>();

  return (
    <>
      <Table
        label={t`API keys`}
        rows={data}
        {...sorting}
        columns={[
          { header: t`Name`, sortKey: 'name', cell: (key) => <Summary {...key} /> },
          {
            header: t`Created`,
            sortKey: 'created',
            firstDirection: 'descending',
            isLabelledOnPhone: true,
            cell: ({ createdAt }) => (
              <Text size="sm" tone="neutral">
                <RelativeTime value={createdAt} />
              </Text>
            ),
          },
          { header: t`Expiry`, isLabelledOnPhone: true, cell: (key) => <Expiry {...key} /> },
          {
            header: t`Actions`,
            align: 'end',
            cell: (key) => (
              <Button onPress={() => setRevoking(key)}>
                <Trans>Revoke</Trans>
              </Button>
            ),
          },
        ]}
      />
      {revoking && <RevokeKeyDialog {...revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}

function Summary({ name, tokenEnd, redirectUrl, lastUsedAt, ...key }: ApiKey) {
  const { t } = useLingui();
  return (
    <Stack gap={1}>
      <Inline gap={2}>
        <Text weight="medium">{name}</Text>
        <Code>{`…${tokenEnd}`}</Code>
      </Inline>
      <Inline gap={1}>
        {key.scopes.map((scope) => (
          <Badge key={scope}>{t(scopes[scope].label)}</Badge>
        ))}
      </Inline>
      {redirectUrl && (
        <Text size="sm" tone="neutral">
          {redirectUrl}
        </Text>
      )}
      <Text size="sm" tone="neutral">
        {lastUsedAt ? (
          <Trans>
            Last used: <RelativeTime value={lastUsedAt} />
          </Trans>
        ) : (
          <Trans>Never used</Trans>
        )}
      </Text>
    </Stack>
  );
}

function Expiry({ expiresAt, isExpired }: ApiKey) {
  const { t } = useLingui();
  if (isExpired) {
    return <StatusBadge tone="warning">{t`Expired`}</StatusBadge>;
  }
  return (
    <Text size="sm" tone="neutral">
      {expiresAt ? <RelativeTime value={expiresAt} /> : t`Never`}
    </Text>
  );
}
