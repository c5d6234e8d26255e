import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { ComboBox, type FieldProps } from '@parley/ui-kit';
import { useState } from 'react';
import { useDebounced } from '../api/use-debounced';
import { describeFailure } from '../errors/describe-failure';
import { MoneyOrganizationsDocument } from './organization-field.gen';

export function useOrganizationOptions(search?: string) {
  const { data, previousData, error, loading } = useQuery(MoneyOrganizationsDocument, {
    variables: { search },
  });
  const found = (data ?? previousData)?.organizations?.nodes ?? [];
  return { options: found.map(({ id, name }) => ({ value: id, label: name })), error, loading };
}

/** Its value is empty until an organization is chosen. */
export function OrganizationField({
  value,
  onChange,
  ...field
}: Omit<FieldProps<string>, 'label'>) {
  const { t } = useLingui();
  const [search, setSearch] = useState<string>();
  const { options, error, loading } = useOrganizationOptions(useDebounced(search));
  return (
    <ComboBox
      {...field}
      label={t`Organization`}
      options={options}
      error={error ? describeFailure(error) : field.error}
      onSearch={setSearch}
      isLoading={loading}
      value={value || null}
      onChange={(id) => onChange(id ?? '')}
    />
  );
}
