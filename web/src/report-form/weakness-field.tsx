import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { ComboBox, type FieldProps } from '@parley/ui-kit';
import { useState } from 'react';
import { useDebounced } from '../api/use-debounced';
import { nameOfWeakness } from '../reports/vulnerability-type';
import { WeaknessFieldDocument } from './weakness-field.gen';

export interface Weakness {
  cweId: number;
  name: string;
}

interface Props extends Omit<FieldProps<number | null>, 'label'> {
  /** One whose name came with the page. */
  known?: Weakness | null;
}

/** A form's page calls this too, so that the first choices don't wait for the form. */
export function useWeaknesses(search = '') {
  const { data, previousData, loading } = useQuery(WeaknessFieldDocument, {
    variables: { search },
    fetchPolicy: 'cache-first',
  });
  return { found: (data ?? previousData)?.weaknesses ?? [], loading };
}

export function WeaknessField({ value, onChange, known, ...field }: Props) {
  const { t } = useLingui();
  const kept = known?.cweId === value ? known : undefined;
  // A search by its number finds the name of any other.
  const [typed, setTyped] = useState(kept ? '' : String(value ?? ''));
  const search = kept && typed === nameOfWeakness(kept) ? '' : typed;
  const { found, loading } = useWeaknesses(useDebounced(search).slice(0, limits.titleCharacters));
  const isMissing = kept && !search && !found.some(({ cweId }) => cweId === value);

  return (
    <ComboBox
      {...field}
      label={t`CWE (optional)`}
      placeholder={t`XSS, IDOR, 918…`}
      options={(isMissing ? [kept, ...found] : found).map((weakness) => ({
        value: String(weakness.cweId),
        label: nameOfWeakness(weakness),
      }))}
      value={value === null ? null : String(value)}
      onChange={(number) => onChange(number === null ? null : Number(number))}
      onSearch={setTyped}
      isLoading={loading}
    />
  );
}
