import { skipToken, useQuery } from '@apollo/client/react';
import { useViewer } from '../../session/viewer';
import { MentionableDocument } from './use-mentionable.gen';

/** The colleagues whom a note can mention. A comment mentions nobody. */
export function useMentionable(reportId: string, isNote: boolean) {
  const viewer = useViewer();
  const { data } = useQuery(MentionableDocument, isNote ? { variables: { reportId } } : skipToken);
  if (!isNote) return undefined;
  const team = data?.report?.assigneeCandidates ?? [];
  return team.filter(({ id }) => id !== viewer.id).map(({ username }) => username);
}
