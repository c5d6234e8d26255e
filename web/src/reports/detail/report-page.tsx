import { useQuery } from '@apollo/client/react';
import { Loaded } from '../../api/loaded';
import { NotFoundPage } from '../../errors/error-pages';
import { useViewer } from '../../session/viewer';
import { useReportEvents } from '../use-report-events';
import { ReportPageDocument } from './report-page.gen';
import { ReportView } from './report-view';

interface Props {
  id: string;
  /** Set when the report is reached through its program. */
  programId?: string;
}

export function ReportPage({ id, programId }: Props) {
  const isMember = useViewer().kind === 'CUSTOMER';
  const result = useQuery(ReportPageDocument, { variables: { id, isMember } });
  useReportEvents(result.refetch, { reportId: id });

  return (
    <Loaded result={result} value={result.data?.report} skeleton="document">
      {(report) =>
        programId && report.program && report.program.id !== programId ? (
          <NotFoundPage />
        ) : (
          <ReportView key={report.id} report={report} isInProgram={programId !== undefined} />
        )
      }
    </Loaded>
  );
}
