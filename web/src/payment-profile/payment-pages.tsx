import { useLingui } from '@lingui/react/macro';
import { SubNavigation } from '@parley/ui-kit';
import { Outlet, useLocation } from '@tanstack/react-router';
import { paths } from '../paths';

export function PaymentPages() {
  const { t } = useLingui();
  const { overview, identity, address, billing, terms, method } = paths.payment;
  const label = t`Payment details`;

  return (
    <SubNavigation
      label={label}
      location={useLocation().pathname.replace(/\/$/, '')}
      groups={[
        {
          label,
          pages: [
            { label: t`Overview`, href: overview, icon: 'overview', isExact: true },
            { label: t`Payment terms`, href: terms, icon: 'document' },
            { label: t`Identity`, href: identity, icon: 'user' },
            { label: t`Personal address`, href: address, icon: 'globe' },
            { label: t`Billing`, href: billing, icon: 'organization' },
            { label: t`Bank accounts`, href: method, icon: 'money' },
          ],
        },
      ]}
    >
      <Outlet />
    </SubNavigation>
  );
}
