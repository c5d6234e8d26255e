import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { assetEnvironments, assetSortFields, assetStatuses, assetTypes } from '@parley/schema';
import { Banner, Button, ButtonLink, Card, EmptyState, Link, Page } from '@parley/ui-kit';
import { List } from '../../lists/list';
import type { Filter } from '../../lists/list-filters';
import { directionOf, useList } from '../../lists/use-list';
import { paths } from '../../paths';
import type { CurrentOrganization } from '../../session/viewer';
import { LimitReason } from '../limit-reason';
import { useAllowance, type Allowance } from '../use-allowance';
import { assetOptions } from '../asset-options';
import { AssetTable } from './asset-table';
import { AssetsPageDocument } from './assets-page.gen';

export function AssetsPage({ organization }: { organization: CurrentOrganization }) {
  const { t } = useLingui();
  const list = useList();
  const sorting = list.sorting(assetSortFields, { key: 'TITLE', direction: 'ascending' });
  const { allowance } = useAllowance(organization.id);
  const mayCreate = organization.viewerActions.includes('CREATE_ASSET');

  const result = useQuery(AssetsPageDocument, {
    variables: {
      filter: {
        organizationId: organization.id,
        search: list.search,
        types: list.getAll('type', assetTypes),
        environments: list.getAll('environment', assetEnvironments),
        status: assetStatuses.find((status) => status === list.get('status')),
      },
      sort: {
        field: sorting.sort.key,
        direction: directionOf(sorting.sort),
      },
      after: list.after,
    },
  });

  return (
    <Page
      title={t`Assets`}
      summary={
        <>
          <Trans>What your programs test.</Trans> {allowance && <Usage {...allowance} />}
        </>
      }
      action={mayCreate && <CreateButton isDisabled={allowance?.isFull ?? false} />}
    >
      {mayCreate && allowance?.isFull && (
        <Banner tone="warning">
          <LimitReason limit={allowance.limit} /> <WayToMore {...organization} />
        </Banner>
      )}
      <List
        list={list}
        searchLabel={t`Search assets`}
        filters={useFilters()}
        result={result}
        value={result.data?.assets}
        skeleton="table"
      >
        {(assets) =>
          assets.length > 0 ? (
            <AssetTable assets={assets} {...sorting} />
          ) : (
            <NoAssets mayCreate={mayCreate && !allowance?.isFull} />
          )
        }
      </List>
    </Page>
  );
}

function useFilters(): Filter[] {
  const { t } = useLingui();
  const { types, environments, statuses } = assetOptions();
  return [
    { name: 'type', label: t`Type`, allLabel: t`All types`, options: types, isMultiple: true },
    {
      name: 'environment',
      label: t`Environment`,
      allLabel: t`All environments`,
      options: environments,
      isMultiple: true,
    },
    { name: 'status', label: t`Status`, allLabel: t`All statuses`, options: statuses },
  ];
}

function Usage({ used, limit }: Allowance) {
  return (
    <Trans>
      Active assets: {used} of the plan’s {limit}.
    </Trans>
  );
}

function CreateButton({ isDisabled }: { isDisabled: boolean }) {
  const { t } = useLingui();
  const look = { variant: 'primary', icon: 'add', children: t`Create an asset` } as const;
  return isDisabled ? (
    <Button {...look} isDisabled />
  ) : (
    <ButtonLink {...look} href={paths.createAsset} />
  );
}

function WayToMore({ id, viewerActions }: CurrentOrganization) {
  return viewerActions.includes('VIEW_PLAN') ? (
    <Link href={paths.organizationSubscription(id)}>
      <Trans>See the plans</Trans>
    </Link>
  ) : (
    <Trans>The organization’s owner can ask for another plan.</Trans>
  );
}

function NoAssets({ mayCreate }: { mayCreate: boolean }) {
  const { t } = useLingui();
  const create = mayCreate && (
    <ButtonLink href={paths.createAsset}>
      <Trans>Create the first asset</Trans>
    </ButtonLink>
  );
  return (
    <Card>
      <EmptyState icon="asset" title={t`No assets yet`} action={create}>
        {mayCreate
          ? t`An asset is a site, an app or a network that you want tested. Every program is about one.`
          : t`An asset appears here once you are added to its team.`}
      </EmptyState>
    </Card>
  );
}
