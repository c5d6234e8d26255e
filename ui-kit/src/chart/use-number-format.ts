import { useLingui } from '@lingui/react';
import type { FormatValue } from './series';

export function useNumberFormat(options?: Intl.NumberFormatOptions): FormatValue {
  const { locale } = useLingui().i18n;
  // French groups thousands with a narrow space, which Inter draws too thin to see.
  return (value) => value.toLocaleString(locale, options).replaceAll('\u202f', '\u00a0');
}
