import { useQuery } from '@apollo/client/react';
import { ProgramChoicesDocument } from './use-choices.gen';

/** The groups and templates that a program's content names by id. Not every role may list groups. */
export function useChoices(organizationId = '') {
  const { data, loading } = useQuery(ProgramChoicesDocument, { variables: { organizationId } });
  return {
    isLoading: loading && !data,
    groups: data?.organization?.researcherGroups?.nodes,
    templates: data?.checklistTemplates?.nodes ?? [],
    allowsPublicBugBounties: data?.programSettings?.allowsPublicBugBounties ?? false,
  };
}
