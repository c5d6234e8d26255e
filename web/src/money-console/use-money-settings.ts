import { useQuery } from '@apollo/client/react';
import { MoneySettingsDocument } from './use-money-settings.gen';

/** The settings have no id, so a change reaches the cache only by asking again. */
export const refreshSettings = {
  refetchQueries: [MoneySettingsDocument],
  awaitRefetchQueries: true,
};

export function useMoneySettings({ isForForm = false } = {}) {
  // A form reads its values once, so they must not come from a stale cache.
  const result = useQuery(MoneySettingsDocument, {
    fetchPolicy: isForForm ? 'network-only' : 'cache-and-network',
  });
  const provider = result.data?.paymentProvider;
  return {
    result,
    settings: result.data?.paymentSettings,
    isRunByAdmins: provider === 'BANK_TRANSFER',
    isRunByProvider: provider === 'MANGOPAY',
  };
}
