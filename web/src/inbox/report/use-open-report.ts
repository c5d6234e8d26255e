import { skipToken, useApolloClient, useQuery } from '@apollo/client/react';
import { useEffect } from 'react';
import { ReportTimelineDocument } from '../../reports/activity/report-timeline.gen';
import { ReportPageDocument } from '../../reports/detail/report-page.gen';

/**
 * Loads the open report, and then the next, which so shows at once and is checked behind. Reading
 * ahead leaves no trace: only an admin's readings are audited, and an admin has no inbox.
 */
export function useOpenReport(id: string | undefined, nextId: string | undefined) {
  const client = useApolloClient();
  const result = useQuery(
    ReportPageDocument,
    id ? { variables: { id, isMember: true } } : skipToken,
  );
  const isShown = Boolean(result.data);

  useEffect(() => {
    if (!isShown || !nextId) return;
    // A failure here costs only the head start.
    void Promise.allSettled([
      client.query({ query: ReportPageDocument, variables: { id: nextId, isMember: true } }),
      client.query({ query: ReportTimelineDocument, variables: { reportId: nextId } }),
    ]);
  }, [client, isShown, nextId]);

  return result;
}

export type OpenReport = ReturnType<typeof useOpenReport>;
