import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import type { Filter } from '../lists/list';
import { ProgramFilterDocument } from './use-program-filter.gen';

export function useProgramFilter(organizationId: string | undefined): Filter {
  const { t } = useLingui();
  const { data } = useQuery(ProgramFilterDocument, { variables: { organizationId } });
  return {
    name: 'program',
    label: t`Program`,
    allLabel: t`All programs`,
    options: data?.programs?.nodes.map(({ id, name }) => ({ value: id, label: name })) ?? [],
  };
}
