import { useLocale } from 'react-aria-components';
import { styled } from 'styled-components';
import { formatMoney, type MoneyValue } from './format-money';

export interface MoneyProps {
  value: MoneyValue;
  /** For a movement on an account: always shows the sign, and a credit in green. */
  isSigned?: boolean;
}

export function Money({ value, isSigned = false }: MoneyProps) {
  const { locale } = useLocale();
  return (
    <Amount data-credit={isSigned && value.amount > 0}>
      {formatMoney(value, locale, isSigned)}
    </Amount>
  );
}

const Amount = styled.span`
  font-variant-numeric: tabular-nums;
  white-space: nowrap;

  &[data-credit='true'] {
    color: var(--color-success);
  }
`;
