import { stringifySearch } from '../lists/stringify-search';

/** A wallet's entries as CSV: those of one month, or all. */
export const statementPath = (walletId: string, month?: string) =>
  `/files/wallets/${walletId}/statement${stringifySearch({ month })}`;
