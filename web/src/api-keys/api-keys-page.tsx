import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { Banner, Button, Card, EmptyState, Link, Page, Stack, Text } from '@parley/ui-kit';
import { Navigate } from '@tanstack/react-router';
import { useState } from 'react';
import { Loaded } from '../api/loaded';
import { describeCode } from '../errors/describe-failure';
import { ListPager } from '../lists/list-pager';
import { directionOf, useList } from '../lists/use-list';
import { paths } from '../paths';
import { ApiKeyTable } from './api-key-table';
import { ApiKeysPageDocument } from './api-keys-page.gen';
import { CreateKeyDialog } from './create-key-dialog';
import { TokenDialog } from './token-dialog';

export function ApiKeysPage() {
  const { t } = useLingui();
  const [isCreating, setIsCreating] = useState(false);
  const [token, setToken] = useState<string>();

  const list = useList();
  const sorting = list.sorting(['name', 'created'], { key: 'created', direction: 'descending' });
  const result = useQuery(ApiKeysPageDocument, {
    variables: {
      sort: {
        field: sorting.sort.key === 'name' ? 'NAME' : 'CREATED_AT',
        direction: directionOf(sorting.sort),
      },
      after: list.after,
    },
  });
  const isFull = (result.data?.apiKeys?.totalCount ?? 0) >= limits.apiKeys;

  return (
    <Page
      title={t`API keys`}
      summary={
        <Text tone="neutral">
          <Trans>
            A key lets a script use{' '}
            <Link href={paths.playground} target="_blank">
              the API
            </Link>{' '}
            with your rights, narrowed by its scopes.
          </Trans>
        </Text>
      }
      action={
        <Button
          variant="primary"
          icon="add"
          isDisabled={isFull}
          onPress={() => setIsCreating(true)}
        >
          <Trans>New key</Trans>
        </Button>
      }
    >
      {isFull && <Banner tone="info">{describeCode('TOO_MANY_API_KEYS')}</Banner>}
      <Loaded result={result} value={result.data?.apiKeys} skeleton="table">
        {(page) => {
          if (page.totalCount === 0) return <NoKeys />;
          // Revoking the only key of the last page leaves nothing there.
          if (page.nodes.length === 0) return <Navigate to="." replace />;
          return (
            <Stack gap={3}>
              <ApiKeyTable apiKeys={page.nodes} {...sorting} />
              <ListPager list={list} page={page} />
            </Stack>
          );
        }}
      </Loaded>

      {isCreating && <CreateKeyDialog onCreated={setToken} onClose={() => setIsCreating(false)} />}
      {token && <TokenDialog token={token} onDone={() => setToken(undefined)} />}
    </Page>
  );
}

function NoKeys() {
  const { t } = useLingui();
  return (
    <Card>
      <EmptyState icon="key" title={t`No API keys yet`}>
        <Trans>Make one for each script or tool, so that you can revoke it alone.</Trans>
      </EmptyState>
    </Card>
  );
}
