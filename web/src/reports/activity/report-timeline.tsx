import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Timeline } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { useReportEvents } from '../use-report-events';
import { ReportTimelineDocument } from './report-timeline.gen';
import { TimelineItem } from './timeline-item';

interface Props {
  reportId: string;
  after?: string | null;
}

/** Each page renders the next, because a conversation is read to its end. */
export function ReportTimeline({ reportId, after }: Props) {
  const { t } = useLingui();
  const result = useQuery(ReportTimelineDocument, { variables: { reportId, after } });
  useReportEvents(result.refetch, { reportId });

  return (
    <Loaded result={result} value={result.data?.report?.timeline} skeleton="lines">
      {({ nodes, pageInfo }) => (
        <>
          <Timeline label={t`Activity`}>
            {nodes.map((entry) => (
              <TimelineItem key={entry.id} reportId={reportId} entry={entry} />
            ))}
          </Timeline>
          {pageInfo.hasNextPage && (
            <ReportTimeline reportId={reportId} after={pageInfo.endCursor} />
          )}
        </>
      )}
    </Loaded>
  );
}
