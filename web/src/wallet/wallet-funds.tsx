import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import {
  Button,
  Card,
  Description,
  DescriptionList,
  Grid,
  Money,
  Section,
  Stack,
  Stat,
  Text,
} from '@parley/ui-kit';
import { useState } from 'react';
import { LowBalanceWarning } from './low-balance-warning';
import { ThresholdDialog } from './threshold-dialog';
import { WalletFunds_WalletFragmentDoc, type WalletFunds_WalletFragment } from './wallet-funds.gen';

interface Props {
  wallet: FragmentType<WalletFunds_WalletFragment>;
  mayRefill: boolean;
}

/** What one of an organization's wallets holds, and how much of that is spoken for. */
export function WalletFunds({ wallet, mayRefill }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: WalletFunds_WalletFragmentDoc, from: wallet });
  const [isEditing, setEditing] = useState(false);
  const { id, currency, balance, totals, estimates } = data;
  if (!estimates) return null;

  return (
    <Section title={t`Wallet in ${currency}`}>
      <Stack>
        <LowBalanceWarning {...estimates} />
        <Grid cells="medium">
          <Stat label={t`Balance`} hint={t`What the wallet holds today.`}>
            <Money value={balance} />
          </Stat>
          <Stat
            label={t`Estimated committed`}
            hint={t`Accepted reports that are still unpaid, by the reward table or as deferred.`}
          >
            <Money value={estimates.committed} />
          </Stat>
          <Stat
            label={t`Estimated expenses`}
            hint={t`Reports in review, if all were accepted and paid by the reward table.`}
          >
            <Money value={estimates.expenses} />
          </Stat>
          <Stat
            label={t`Estimated available`}
            hint={t`The balance less both estimates, which include fees and VAT.`}
          >
            <Money value={estimates.available} />
          </Stat>
        </Grid>
        <Grid cells="medium">
          <Card title={t`Since the start`}>
            <DescriptionList>
              <Description term={t`Total credited`}>
                <Money value={totals.credited} />
              </Description>
              <Description term={t`Total spent or refunded`}>
                <Money value={totals.spent} />
              </Description>
              {totals.inTransit.amount > 0 && (
                <Description term={t`Of which refunds in transit`}>
                  <Money value={totals.inTransit} />
                </Description>
              )}
              <Description term={t`Balance`} variant="total">
                <Money value={balance} />
              </Description>
            </DescriptionList>
          </Card>
          <Card title={t`Pentest missions`}>
            <DescriptionList>
              <Description term={t`Still to pay`}>
                <Money value={estimates.unpaidMissions} />
              </Description>
            </DescriptionList>
            <Text as="p" size="sm" tone="neutral">
              {t`Accepted missions, with fees and VAT. They are in none of the estimates, so allow for them too.`}
            </Text>
          </Card>
          <Card title={t`Low-balance warning`}>
            <DescriptionList>
              <Description term={t`Threshold`}>
                <Money value={estimates.threshold} />
              </Description>
            </DescriptionList>
            <Text as="p" size="sm" tone="neutral">
              {estimates.isThresholdChosen
                ? t`Parley warns you when less than this is available.`
                : t`Parley warns you when less is available than the cost of the highest reward that you offer.`}
            </Text>
            {mayRefill && (
              <Button
                icon="edit"
                onPress={() => setEditing(true)}
              >{t`Change the threshold`}</Button>
            )}
          </Card>
        </Grid>
      </Stack>
      {isEditing && <ThresholdDialog id={id} {...estimates} onClose={() => setEditing(false)} />}
    </Section>
  );
}
