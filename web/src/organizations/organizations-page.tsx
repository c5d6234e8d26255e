import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Card, EmptyState, Link, Page, Stack, Table, Text } from '@parley/ui-kit';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { Balances } from '../wallet/balances';
import { OrganizationsPageDocument, type OrganizationsPageQuery } from './organizations-page.gen';

export function OrganizationsPage() {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(OrganizationsPageDocument, {
    variables: { search: list.search, after: list.after },
  });

  return (
    <Page title={t`Organizations`}>
      <List
        list={list}
        searchLabel={t`Search organizations`}
        result={result}
        value={result.data?.organizations}
        skeleton="table"
      >
        {(nodes) => <OrganizationTable organizations={nodes} />}
      </List>
    </Page>
  );
}

type Organizations = NonNullable<OrganizationsPageQuery['organizations']>['nodes'];

function OrganizationTable({ organizations }: { organizations: Organizations }) {
  const { t } = useLingui();
  if (organizations.length === 0) {
    return (
      <Card>
        <EmptyState icon="organization" title={t`No organizations`}>
          <Trans>The organizations that you belong to appear here.</Trans>
        </EmptyState>
      </Card>
    );
  }

  return (
    <Table
      label={t`Organizations`}
      rows={organizations}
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
  );
}
