import { ComboBox, type FieldProps } from '@parley/ui-kit';
import { useVocabulary } from '../researchers/use-vocabulary';

/** Its value is empty until a country is chosen. */
export function CountryField({ value, onChange, ...field }: FieldProps<string>) {
  const { countries } = useVocabulary();
  return (
    <ComboBox
      {...field}
      options={countries.options}
      value={value || null}
      onChange={(country) => onChange(country ?? '')}
    />
  );
}
