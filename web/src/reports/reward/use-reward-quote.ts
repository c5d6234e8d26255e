import { skipToken, useQuery } from '@apollo/client/react';
import { rewardAmount } from '@parley/schema';
import { useDebounced } from '../../api/use-debounced';
import { RewardQuoteDocument, type RewardQuoteQuery } from './use-reward-quote.gen';

export type RewardCost = NonNullable<NonNullable<RewardQuoteQuery['report']>['rewardQuote']>;

export type Quote =
  | { state: 'noAmount' | 'loading' }
  | { state: 'refused'; error: unknown }
  | { state: 'ready'; cost: RewardCost };

/** The server's price for exactly this amount, and never for one typed before it. */
export function useRewardQuote(id: string, amount: number | null): Quote {
  const settled = useDebounced(amount);
  const asked = rewardAmount.safeParse(settled).data;
  const { data, loading, error } = useQuery(
    RewardQuoteDocument,
    asked ? { variables: { id, amount: asked }, fetchPolicy: 'no-cache' } : skipToken,
  );
  const cost = data?.report?.rewardQuote;

  if (!rewardAmount.safeParse(amount).success) return { state: 'noAmount' };
  if (cost?.reward.amount === amount) return { state: 'ready', cost };
  return loading || settled !== amount ? { state: 'loading' } : { state: 'refused', error };
}
