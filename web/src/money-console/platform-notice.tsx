import { Trans } from '@lingui/react/macro';
import { Banner, Link } from '@parley/ui-kit';
import { paths } from '../paths';
import { useMoneySettings } from './use-money-settings';

export function PlatformNotice() {
  const { settings, isRunByAdmins } = useMoneySettings();
  if (!settings) return null;
  const { platform } = settings;
  if (platform && (platform.iban || !isRunByAdmins)) return null;

  return (
    <Banner tone="warning">
      {platform ? (
        <Trans>
          The platform has no bank account, so no refill can be requested and no batch made.
        </Trans>
      ) : (
        <Trans>No money can move until the platform’s company details are entered.</Trans>
      )}{' '}
      <Link href={paths.admin.company}>
        <Trans>Enter the details</Trans>
      </Link>
    </Banner>
  );
}
