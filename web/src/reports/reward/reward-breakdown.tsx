import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Card, Description, DescriptionList, Money, Skeleton, Text } from '@parley/ui-kit';
import { describeFailure } from '../../errors/describe-failure';
import type { Quote } from './use-reward-quote';

export function RewardBreakdown({ quote }: { quote: Quote }) {
  const { t } = useLingui();
  if (quote.state === 'refused')
    return <Banner tone="danger">{describeFailure(quote.error)}</Banner>;

  return (
    <Card>
      {quote.state === 'noAmount' && (
        <Text tone="neutral">
          <Trans>Enter an amount to see its fee and VAT.</Trans>
        </Text>
      )}
      {quote.state === 'loading' && <Skeleton shape="lines" />}
      {quote.state === 'ready' && (
        <DescriptionList>
          <Description term={t`Reward`}>
            <Money value={quote.cost.reward} />
          </Description>
          <Description term={t`VAT on the reward`}>
            <Money value={quote.cost.rewardVat} />
          </Description>
          <Description term={t`Platform fee`}>
            <Money value={quote.cost.fee} />
          </Description>
          <Description term={t`VAT on the fee`}>
            <Money value={quote.cost.feeVat} />
          </Description>
          <Description term={t`Total taken from the wallet`} variant="total">
            <Money value={quote.cost.total} />
          </Description>
        </DescriptionList>
      )}
    </Card>
  );
}
