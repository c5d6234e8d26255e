import { createFileRoute } from '@tanstack/react-router';
import { ReportPage } from '../../reports/detail/report-page';

export const Route = createFileRoute('/_app/programs/$programId/reports/$reportId')({
  component: function ReportRoute() {
    return <ReportPage id={Route.useParams().reportId} programId={Route.useParams().programId} />;
  },
});
