import { useQuery } from '@apollo/client/react';
import { Trans } from '@lingui/react/macro';
import { NavGroup, NavItem, type IconName } from '@parley/ui-kit';
import { useLocation, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { paths } from '../paths';
import { useReportEvents } from '../reports/use-report-events';
import { useViewer } from '../session/viewer';
import { Balances } from '../wallet/balances';
import { NavigationDocument } from './navigation.gen';

export function Navigation() {
  const { kind } = useViewer();
  const { organizationId } = useParams({ strict: false });
  const { data, refetch } = useQuery(NavigationDocument);
  useReportEvents(refetch, { type: 'report-rewarded' });

  const organizations = data?.organizations?.nodes ?? [];
  const ownOrganization = kind === 'CUSTOMER' ? organizations[0] : undefined;
  const organization = organizations.find(({ id }) => id === organizationId) ?? ownOrganization;

  return (
    <>
      {kind === 'RESEARCHER' && (
        <Item href={paths.home} icon="overview" isExact>
          <Trans>Overview</Trans>
        </Item>
      )}
      {(kind === 'ADMIN' || organizations.length > 1) && (
        <Item href={paths.organizations} icon="organization" isExact>
          <Trans>Organizations</Trans>
        </Item>
      )}
      <Item href={paths.programs} icon="program">
        <Trans>Programs</Trans>
      </Item>
      <Item href={paths.reports} icon="report">
        <Trans>Reports</Trans>
      </Item>
      {kind === 'RESEARCHER' && (
        <Item
          href={paths.wallet}
          icon="wallet"
          detail={<Balances wallets={data?.viewer?.wallets} />}
        >
          <Trans>Wallet</Trans>
        </Item>
      )}
      {organization && (
        <NavGroup label={organization.name}>
          <Item href={paths.organization(organization.id)} icon="overview" isExact>
            <Trans>Overview</Trans>
          </Item>
          {organization.wallets && (
            <Item
              href={paths.organizationWallet(organization.id)}
              icon="wallet"
              detail={<Balances wallets={organization.wallets} />}
            >
              <Trans>Wallet</Trans>
            </Item>
          )}
        </NavGroup>
      )}
    </>
  );
}

interface ItemProps {
  href: string;
  icon: IconName;
  /** Whether the pages below it leave it unmarked. */
  isExact?: boolean;
  detail?: ReactNode;
  children: ReactNode;
}

function Item({ isExact, ...props }: ItemProps) {
  const { pathname } = useLocation();
  const isCurrent = isExact ? pathname === props.href : pathname.startsWith(props.href);
  return <NavItem {...props} isCurrent={isCurrent} />;
}
