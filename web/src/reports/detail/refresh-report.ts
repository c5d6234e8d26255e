import { ReportTimelineDocument } from '../activity/report-timeline.gen';
import { ReportPageDocument } from './report-page.gen';

/** For a mutation on a report: it ends once the page shows its effect, with or without a socket. */
export const refreshReport = {
  refetchQueries: [ReportPageDocument, ReportTimelineDocument],
  awaitRefetchQueries: true,
};
