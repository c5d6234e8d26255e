import { Money, type MoneyValue } from '@parley/ui-kit';

/** One amount for each wallet, since currencies are never added together. */
export function Balances({ wallets }: { wallets: { balance: MoneyValue }[] | null | undefined }) {
  return wallets?.map(({ balance }) => <Money key={balance.currency} value={balance} />);
}
