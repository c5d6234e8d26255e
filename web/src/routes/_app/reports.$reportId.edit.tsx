import { createFileRoute } from '@tanstack/react-router';
import { EditReportPage } from '../../reports/draft/edit-report-page';

export const Route = createFileRoute('/_app/reports/$reportId/edit')({
  component: function EditReportRoute() {
    return <EditReportPage id={Route.useParams().reportId} />;
  },
});
