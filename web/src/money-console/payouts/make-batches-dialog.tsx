import { useMutation, useQuery } from '@apollo/client/react';
import { Plural, useLingui } from '@lingui/react/macro';
import { currencies, limits } from '@parley/schema';
import { Banner, Description, DescriptionList, Money, Stack, Text, toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { Loaded } from '../../api/loaded';
import { describeCode } from '../../errors/describe-failure';
import { ActionDialog } from '../../forms/action-dialog';
import { paths } from '../../paths';
import {
  PayoutBatchesMakeDocument,
  PayoutsToBatchDocument,
  type PayoutsToBatchQuery,
} from './make-batches-dialog.gen';

export function MakeBatchesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const result = useQuery(PayoutsToBatchDocument, { fetchPolicy: 'no-cache' });
  const [make] = useMutation(PayoutBatchesMakeDocument, { refetchQueries: 'active' });

  async function confirm() {
    await make();
    toast('success', t`The files are ready to download.`);
    await navigate({ href: `${paths.admin.payouts}?tab=batches` });
  }

  return (
    <ActionDialog
      title={t`Put the waiting payouts in batches?`}
      confirmLabel={t`Make the batches`}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Stack>
        <Text as="p">
          {t`Euros to the SEPA area go in a SEPA file, and the rest in a CSV file for each currency. No money leaves until you give a file to the bank.`}
        </Text>
        <Loaded result={result} value={result.data?.payouts} skeleton="lines">
          {(page) => <Totals {...page} />}
        </Loaded>
      </Stack>
    </ActionDialog>
  );
}

function Totals({ nodes, pageInfo }: NonNullable<PayoutsToBatchQuery['payouts']>) {
  const { t, i18n } = useLingui();
  const amounts = nodes.filter(({ isHeld }) => !isHeld).map(({ amount }) => amount);

  if (pageInfo.hasNextPage) {
    const most = limits.payoutsPerBatch.toLocaleString(i18n.locale);
    return (
      <Banner tone="info">{t`Many payouts are waiting. The oldest go first, up to ${most}, and each batch shows its total.`}</Banner>
    );
  }
  if (amounts.length === 0)
    return <Banner tone="info">{describeCode('NOTHING_TO_PAY_OUT')}</Banner>;

  return (
    <DescriptionList>
      {currencies.map((currency) => {
        const due = amounts.filter((one) => one.currency === currency);
        const count = due.length;
        const amount = due.reduce((sum, one) => sum + one.amount, 0);
        return (
          count > 0 && (
            <Description
              key={currency}
              term={<Plural value={count} one="# payout" other="# payouts" />}
            >
              <Money value={{ amount, currency }} />
            </Description>
          )
        );
      })}
    </DescriptionList>
  );
}
