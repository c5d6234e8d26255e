import { Trans } from '@lingui/react/macro';
import { Banner, Link } from '@parley/ui-kit';
import { paths } from '../paths';

export function BillingMissing({ organizationId }: { organizationId: string }) {
  return (
    <Banner tone="warning">
      <Trans>
        Refills and payments need the organization’s billing details.{' '}
        <Link href={paths.organizationBilling(organizationId)}>Enter the billing details</Link>
      </Trans>
    </Banner>
  );
}
