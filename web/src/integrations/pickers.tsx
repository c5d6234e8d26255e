import { skipToken, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import type { IntegrationService } from '@parley/schema';
import { ComboBox, Select, type FieldProps } from '@parley/ui-kit';
import { useState } from 'react';
import { useDebounced } from '../api/use-debounced';
import { describeFailure } from '../errors/describe-failure';
import { IntegrationIssueTypesDocument, IntegrationProjectsDocument } from './pickers.gen';

interface Choice {
  id: string;
  name: string;
}

interface Props extends Omit<FieldProps<string | null>, 'label'> {
  programId: string;
  service: IntegrationService;
  stored: Choice | null;
}

const asOptions = (choices: Choice[]) =>
  choices.map(({ id, name }) => ({ value: id, label: name }));

export function ProjectPicker({ programId, service, stored, ...field }: Props) {
  const { t } = useLingui();
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed);
  const { data, previousData, error, loading } = useQuery(IntegrationProjectsDocument, {
    variables: { programId, service, search },
  });
  const found = (data ?? previousData)?.integrationProjects ?? [];
  const isStoredUnlisted = stored?.id === field.value && !found.some(({ id }) => id === stored.id);
  const choices = isStoredUnlisted ? [stored, ...found] : found;

  return (
    <ComboBox
      {...field}
      label={t`Project`}
      description={
        error
          ? describeFailure(error)
          : t`Whoever can read its tickets will read the exported reports.`
      }
      placeholder={t`Search projects`}
      options={asOptions(choices)}
      isLoading={loading}
      // Choosing one puts its name in the box, which is no search.
      onSearch={(text) => setTyped(choices.some(({ name }) => name === text) ? '' : text)}
    />
  );
}

export function IssueTypePicker({
  programId,
  service,
  projectId,
  stored,
  ...field
}: Props & { projectId: string | null }) {
  const { t } = useLingui();
  const { data, error, loading } = useQuery(
    IntegrationIssueTypesDocument,
    projectId ? { variables: { programId, service, projectId } } : skipToken,
  );
  const choices = data?.integrationIssueTypes ?? (stored ? [stored] : []);

  return (
    <Select
      {...field}
      value={field.value ?? ''}
      label={t`Issue type`}
      description={projectId ? error && describeFailure(error) : t`Choose a project first.`}
      isDisabled={!projectId}
      isLoading={loading}
      options={asOptions(choices)}
    />
  );
}
