import { createFileRoute } from '@tanstack/react-router';
import { ReportPage } from '../../reports/detail/report-page';

export const Route = createFileRoute('/_app/reports/$reportId/')({
  component: function ReportRoute() {
    return <ReportPage id={Route.useParams().reportId} />;
  },
});
