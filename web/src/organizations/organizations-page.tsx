import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Card, EmptyState, Link, Page, Stack, Table, Text } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import type { PageSearch } from '../lists/page-search';
import { Pager } from '../lists/pager';
import { paths } from '../paths';
import { Balances } from '../wallet/balances';
import { OrganizationsPageDocument } from './organizations-page.gen';

export function OrganizationsPage({ after }: PageSearch) {
  const { t } = useLingui();
  const result = useQuery(OrganizationsPageDocument, { variables: { after } });

  return (
    <Page title={t`Organizations`}>
      <Loaded result={result} value={result.data?.organizations} skeleton="table">
        {({ nodes, pageInfo }) => (
          <>
            {nodes.length === 0 ? (
              <Card>
                <EmptyState icon="organization" title={t`No organizations`}>
                  <Trans>The organizations that you belong to appear here.</Trans>
                </EmptyState>
              </Card>
            ) : (
              <Table
                label={t`Organizations`}
                rows={nodes}
                rowHref={({ id }) => paths.organization(id)}
                columns={[
                  {
                    header: t`Name`,
                    cell: ({ id, name }) => (
                      <Link variant="quiet" href={paths.organization(id)}>
                        <Text weight="medium">{name}</Text>
                      </Link>
                    ),
                  },
                  {
                    header: t`Wallet balance`,
                    align: 'end',
                    cell: ({ wallets }) => (
                      <Stack gap={0}>
                        <Balances wallets={wallets} />
                      </Stack>
                    ),
                  },
                ]}
              />
            )}
            <Pager pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
