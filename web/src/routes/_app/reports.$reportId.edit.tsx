import { createFileRoute } from '@tanstack/react-router';
import { EditReportPage } from '../../report-form/edit-report-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/reports/$reportId/edit')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: function EditReportRoute() {
    return <EditReportPage id={Route.useParams().reportId} />;
  },
});
