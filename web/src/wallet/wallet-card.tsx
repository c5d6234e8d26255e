import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Card, Grid, Inline, Link, Money, Stack, Text, type MoneyValue } from '@parley/ui-kit';
import { paths } from '../paths';
import { RefillButton } from '../wallet-refills/refill-button';
import { LowBalanceWarning } from './low-balance-warning';
import { WalletCard_WalletFragmentDoc, type WalletCard_WalletFragment } from './wallet-card.gen';

interface Props {
  organizationId: string;
  wallet: FragmentType<WalletCard_WalletFragment>;
}

/** A wallet's estimates, for the overview. */
export function WalletCard({ organizationId, wallet }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: WalletCard_WalletFragmentDoc, from: wallet });
  const { currency, estimates } = data;
  if (!estimates) return null;

  return (
    <Card
      title={t`Wallet in ${currency}`}
      action={
        <Inline gap={4}>
          <Link href={paths.walletPage(organizationId, 'wallet')}>{t`Details`}</Link>
          <RefillButton currency={currency} />
        </Inline>
      }
    >
      <LowBalanceWarning {...estimates} />
      <Grid cells="small">
        <Estimate
          label={t`Estimated committed`}
          hint={t`Accepted and still unpaid`}
          value={estimates.committed}
        />
        <Estimate
          label={t`Estimated expenses`}
          hint={t`In review, if all are accepted`}
          value={estimates.expenses}
        />
        <Estimate
          label={t`Estimated available`}
          hint={t`The balance less both`}
          value={estimates.available}
        />
      </Grid>
    </Card>
  );
}

function Estimate({ label, hint, value }: { label: string; hint: string; value: MoneyValue }) {
  return (
    <Stack gap={0}>
      <Text size="sm" tone="neutral" weight="medium">
        {label}
      </Text>
      <Text weight="strong">
        <Money value={value} />
      </Text>
      <Text size="xs" tone="neutral">
        {hint}
      </Text>
    </Stack>
  );
}
