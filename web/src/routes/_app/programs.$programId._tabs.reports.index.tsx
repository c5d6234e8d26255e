import { createFileRoute } from '@tanstack/react-router';
import { ReportList } from '../../report-list/report-list';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/reports/')({
  component: function ProgramReportsRoute() {
    return <ReportList scope={{ programId: Route.useParams().programId }} />;
  },
});
