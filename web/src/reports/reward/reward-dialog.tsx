import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { deferrableRefusals, limits, rewardAmount, rewardRules } from '@parley/schema';
import {
  Button,
  Dialog,
  Form,
  formatMoney,
  MoneyField,
  Text,
  TextField,
  toast,
} from '@parley/ui-kit';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { useIdempotencyKey } from '../../api/use-idempotency-key';
import { failureOf } from '../../errors/failure';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { refreshReport } from '../detail/refresh-report';
import { RewardBreakdown } from './reward-breakdown';
import {
  ReportDeferRewardDocument,
  ReportRewardDocument,
  RewardDialog_ReportFragmentDoc,
  type RewardDialog_ReportFragment,
} from './reward-dialog.gen';
import { useRewardQuote } from './use-reward-quote';

const rules = z.object({
  amount: z.pipe(z.nullable(z.number()), rewardAmount),
  reason: rewardRules.shape.reason,
});

interface Props {
  report: FragmentType<RewardDialog_ReportFragment>;
  onClose: () => void;
}

export function RewardDialog({ report, onClose }: Props) {
  const { t, i18n } = useLingui();
  const { data } = useSuspenseFragment({ fragment: RewardDialog_ReportFragmentDoc, from: report });
  const { id, estimatedReward } = data;
  const [reward] = useMutation(ReportRewardDocument, refreshReport);
  const [defer] = useMutation(ReportDeferRewardDocument, refreshReport);
  const [refusedAmount, setRefusedAmount] = useState<number>();
  const withKey = useIdempotencyKey();

  const form = useForm(rules, { amount: estimatedReward?.amount || null, reason: '' });
  const amount = useWatch({ control: form.control, name: 'amount' });
  const quote = useRewardQuote(id, amount);
  const isBelowTable = amount !== null && amount < (estimatedReward?.amount ?? 0);

  const isUnpayable = (error: unknown) =>
    deferrableRefusals.some((code) => code === failureOf(error).code);
  const defers =
    data.viewerActions.includes('DEFER_REWARD') &&
    (quote.state === 'refused' ? isUnpayable(quote.error) : amount === refusedAmount);

  const grant = (send: typeof reward | typeof defer, done: string) =>
    form.submit(async ({ amount, reason }) => {
      await withKey((idempotencyKey) =>
        send({ variables: { id, amount, reason: isBelowTable ? reason : null, idempotencyKey } }),
      ).catch((error: unknown) => {
        setRefusedAmount(isUnpayable(error) ? amount : undefined);
        throw error;
      });
      toast('success', done);
      onClose();
    });

  const currency = data.program?.currency ?? estimatedReward?.currency;
  if (!currency) return null;

  const researcher = data.author?.username ?? t`the researcher`;
  const byTable = estimatedReward && formatMoney(estimatedReward, i18n.locale);
  const maximum = formatMoney({ amount: limits.rewardAmount, currency }, i18n.locale);
  const total = quote.state === 'ready' && formatMoney(quote.cost.total, i18n.locale);

  return (
    <Dialog title={t`Reward ${researcher}`} onClose={onClose}>
      <Form
        label={t`Reward`}
        onSubmit={grant(reward, t`Reward paid.`)}
        error={form.error}
        actions={
          <>
            <Button onPress={onClose}>
              <Trans>Cancel</Trans>
            </Button>
            {defers && (
              <Button icon="calendar" onPress={() => grant(defer, t`Reward deferred.`)()}>
                <Trans>Defer the reward</Trans>
              </Button>
            )}
            <Button
              type="submit"
              variant="primary"
              isPending={form.isSubmitting}
              isDisabled={quote.state === 'loading' || quote.state === 'refused'}
            >
              {total ? t`Pay ${total}` : t`Pay`}
            </Button>
          </>
        }
      >
        <Field
          form={form}
          name="amount"
          messages={{
            INVALID: t`Enter the amount of the reward.`,
            TOO_SMALL: t`Enter an amount above zero.`,
            TOO_LARGE: t`A reward is at most ${maximum}.`,
          }}
        >
          {(field) => (
            <MoneyField
              {...field}
              label={t`Amount`}
              currency={currency}
              description={byTable && t`The program’s table gives ${byTable} for this severity.`}
              autoFocus
            />
          )}
        </Field>
        {isBelowTable && (
          <Field form={form} name="reason">
            {(field) => (
              <TextField
                {...field}
                label={t`Reason for paying less`}
                description={t`The researcher will read it.`}
                autoComplete="off"
              />
            )}
          </Field>
        )}
        <RewardBreakdown quote={quote} />
        <Text as="p" size="sm" tone="neutral">
          {defers
            ? t`You can defer it: the fix goes on, and this amount is paid as soon as it can be. Only an admin can then cancel it.`
            : t`The money moves at once, and a reward cannot be changed afterwards.`}
        </Text>
      </Form>
    </Dialog>
  );
}
