import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { formatMoney, type MoneyValue } from '@parley/ui-kit';

export const inWords = (money: MoneyValue) => formatMoney(money, i18n.locale);

/** The rules give their bounds in minor units. */
export function amountMessages(most: MoneyValue) {
  const limit = inWords(most);
  return { TOO_SMALL: t`Enter an amount above zero.`, TOO_LARGE: t`The maximum is ${limit}.` };
}
