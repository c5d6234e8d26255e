import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { ComboBox, type FieldProps } from '@parley/ui-kit';
import { useState } from 'react';
import { useDebounced } from '../api/use-debounced';
import { nameOfWeakness } from '../reports/vulnerability-type';
import { WeaknessFieldDocument } from './weakness-field.gen';

export function WeaknessField({
  value,
  onChange,
  ...field
}: Omit<FieldProps<number | null>, 'label'>) {
  const { t } = useLingui();
  // A search by its number finds the name of the weakness that the draft already has.
  const [search, setSearch] = useState(String(value ?? ''));
  const { data, previousData } = useQuery(WeaknessFieldDocument, {
    variables: { search: useDebounced(search).slice(0, limits.titleCharacters) },
    fetchPolicy: 'cache-first',
  });
  const found = (data ?? previousData)?.weaknesses ?? [];

  return (
    <ComboBox
      {...field}
      label={t`CWE (optional)`}
      placeholder={t`XSS, IDOR, 918…`}
      options={found.map((weakness) => ({
        value: String(weakness.number),
        label: nameOfWeakness(weakness),
      }))}
      value={value === null ? null : String(value)}
      onChange={(number) => onChange(number === null ? null : Number(number))}
      onSearch={setSearch}
    />
  );
}
