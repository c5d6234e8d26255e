import { useQuery } from '@apollo/client/react';
import { useMemo } from 'react';
import { AssetAllowanceDocument } from './use-allowance.gen';

export interface Allowance {
  used: number;
  limit: number;
  isFull: boolean;
}

/** How many active assets an organization has, and how many its plan allows. */
export function useAllowance(id: string) {
  // Neither a new asset nor a new plan updates the cached count.
  const result = useQuery(AssetAllowanceDocument, {
    variables: { id },
    fetchPolicy: 'network-only',
  });
  const used = result.data?.organization?.activeAssetCount;
  const limit = result.data?.organization?.plan?.assetLimit;
  const allowance: Allowance | undefined = useMemo(
    () => (used == null || limit == null ? undefined : { used, limit, isFull: used >= limit }),
    [used, limit],
  );
  return { result, allowance };
}
