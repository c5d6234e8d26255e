import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { ComboBox, type FieldProps } from '@parley/ui-kit';
import { useState } from 'react';
import { useDebounced } from '../../api/use-debounced';
import { describeFailure } from '../../errors/describe-failure';
import { OriginalFieldDocument } from './original-field.gen';

interface Props extends Omit<FieldProps<string | null>, 'label'> {
  duplicateId: string;
}

export function OriginalField({ duplicateId, error, ...field }: Props) {
  const { t } = useLingui();
  const [search, setSearch] = useState('');
  const result = useQuery(OriginalFieldDocument, {
    variables: { duplicateId, search: useDebounced(search).slice(0, limits.titleCharacters) },
  });
  const found = (result.data ?? result.previousData)?.reports?.nodes ?? [];

  return (
    <ComboBox
      {...field}
      label={t`Original report (optional)`}
      description={t`The researcher sees only its date and status. It may earn them kudos.`}
      placeholder={t`A number, or words of the report`}
      error={error ?? (result.error && describeFailure(result.error))}
      options={found.map(({ id, number, title, alias }) => ({
        value: id,
        label: `#${number} ${alias ?? title}`,
      }))}
      onSearch={setSearch}
      isLoading={result.loading}
    />
  );
}
