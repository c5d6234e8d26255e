import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { planPackages, planTiers } from '@parley/schema';
import { ButtonLink, Card, EmptyState, Page } from '@parley/ui-kit';
import { List } from '../lists/list';
import { directionOf, useList } from '../lists/use-list';
import { paths } from '../paths';
import { packageNames, tierNames } from '../plans/plan-names';
import { ConsoleNotices } from '../platform/console-notices';
import { useViewer } from '../session/viewer';
import { NoOrganization } from './no-organization';
import { OrganizationTable, sortFields } from './organization-table';
import { OrganizationsPageDocument } from './organizations-page.gen';

export function OrganizationsPage() {
  const { kind, organizationCount, isOrganizationUnknown } = useViewer();
  if (kind === 'CUSTOMER' && organizationCount === 0 && !isOrganizationUnknown)
    return <NoOrganization />;
  return <OrganizationList isAdmin={kind === 'ADMIN'} />;
}

function OrganizationList({ isAdmin }: { isAdmin: boolean }) {
  const { t } = useLingui();
  const list = useList();
  const sorting = list.sorting(['name', 'created'], { key: 'name', direction: 'ascending' });
  const [owner] = list.getAll('owner', ['yes', 'no']);
  const result = useQuery(OrganizationsPageDocument, {
    variables: {
      filter: {
        search: list.search,
        hasOwner: owner && owner === 'yes',
        tier: planTiers.find((tier) => tier === list.get('tier')),
        package: planPackages.find((name) => name === list.get('package')),
      },
      sort: {
        field: sortFields[sorting.sort.key],
        direction: directionOf(sorting.sort),
      },
      after: list.after,
    },
  });

  const adminFilters = [
    {
      name: 'tier',
      label: t`Tier`,
      allLabel: t`All tiers`,
      options: planTiers.map((value) => ({ value, label: t(tierNames[value]) })),
    },
    {
      name: 'package',
      label: t`Package`,
      allLabel: t`All packages`,
      options: planPackages.map((value) => ({ value, label: t(packageNames[value]) })),
    },
    {
      name: 'owner',
      label: t`Ownership`,
      allLabel: t`With or without an owner`,
      options: [
        { value: 'yes', label: t`With an owner` },
        { value: 'no', label: t`Without an owner` },
      ],
    },
  ];
  const create = isAdmin && (
    <ButtonLink variant="primary" icon="add" href={paths.createOrganization}>
      <Trans>New organization</Trans>
    </ButtonLink>
  );

  return (
    <Page title={t`Organizations`} action={create}>
      {isAdmin && <ConsoleNotices />}
      <List
        list={list}
        searchLabel={t`Search organizations`}
        filters={isAdmin ? adminFilters : []}
        result={result}
        value={result.data?.organizations}
        skeleton="table"
      >
        {(rows) =>
          rows.length > 0 ? (
            <OrganizationTable rows={rows} {...sorting} />
          ) : (
            <Card>
              <EmptyState icon="organization" title={t`No organizations`}>
                <Trans>
                  Organizations appear here when they sign up, or an admin creates them.
                </Trans>
              </EmptyState>
            </Card>
          )
        }
      </List>
    </Page>
  );
}
