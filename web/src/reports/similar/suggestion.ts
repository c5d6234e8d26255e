import { useQuery } from '@apollo/client/react';
import { t } from '@lingui/core/macro';
import { SuggestionsDocument, type SuggestionFragment } from './suggestion.gen';

export type Suggestion = SuggestionFragment;

/** What a duplicate cites: never another duplicate. Nothing if the viewer has no such report to cite. */
export const originalOf = ({ report }: Suggestion) =>
  report.acceptance === 'DUPLICATE' ? report.original?.report : report;

/** Why it was suggested. */
export function describeMatch({ sameTarget, sameWeakness, sharedTerms }: Suggestion) {
  const terms = sharedTerms.join(', ');
  return [
    sameTarget && t`Same target`,
    sameWeakness && t`Same weakness`,
    terms && t`Shared terms: ${terms}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The originals to offer for a report, which its page has usually loaded. Undefined until known. */
export function useSuggestedOriginals(id: string) {
  const { data, loading } = useQuery(SuggestionsDocument, {
    variables: { id },
    fetchPolicy: 'cache-first',
  });
  if (loading && !data) return undefined;
  return (data?.report?.similarReports ?? []).flatMap((suggestion) => {
    const original = originalOf(suggestion);
    return original ? { original, suggestion } : [];
  });
}
