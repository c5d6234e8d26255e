import { NumberField, type FieldProps } from '@parley/ui-kit';
import { percent } from '../billing-details/format-fee';

/** Shows a percentage. Its value is in basis points. */
export function RateField({ value, onChange, ...field }: FieldProps<number | null>) {
  return (
    <NumberField
      {...field}
      formatOptions={percent}
      minValue={0}
      maxValue={1}
      value={value === null ? null : value / 10_000}
      onChange={(rate) => onChange(rate === null ? null : Math.round(rate * 10_000))}
    />
  );
}
