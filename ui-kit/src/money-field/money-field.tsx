import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import type { FieldProps } from '../field/field';
import { TextField } from '../text-field/text-field';
import { readAmount, writeAmount } from './read-amount';

export interface MoneyFieldProps extends FieldProps<number | null> {
  /** An ISO 4217 code, shown in the label. */
  currency: string;
  autoFocus?: boolean;
}

interface Typed {
  text: string;
  value: number | null;
  isFinished: boolean;
}

/** Its value is in minor units, and null for as long as the text is not clearly one amount. */
export function MoneyField({
  label,
  currency,
  value,
  onChange,
  onBlur,
  error,
  ...props
}: MoneyFieldProps) {
  const { t, i18n } = useLingui();
  const [typed, setTyped] = useState<Typed>({ text: '', value: null, isFinished: true });

  const written = value === null ? '' : writeAmount(value, i18n.locale);
  const text = typed.value === value ? typed.text : written;
  const example = writeAmount(100_050, i18n.locale);
  const problems = {
    amount: undefined,
    empty: undefined,
    ambiguous: t`This could be read as more than one amount. Write it like ${example}.`,
    invalid: t`Enter an amount such as ${example}.`,
  };
  const problem = problems[readAmount(text, i18n.locale).kind];

  function type(text: string) {
    const reading = readAmount(text, i18n.locale);
    const value = reading.kind === 'amount' ? reading.minorUnits : null;
    setTyped({ text, value, isFinished: false });
    onChange(value);
  }

  function finish() {
    setTyped({ text: written || text, value, isFinished: true });
    onBlur?.();
  }

  return (
    <TextField
      {...props}
      label={`${label} (${currency})`}
      inputMode="decimal"
      autoComplete="off"
      value={text}
      onChange={type}
      onBlur={finish}
      error={typed.isFinished || error ? (problem ?? error) : undefined}
    />
  );
}
