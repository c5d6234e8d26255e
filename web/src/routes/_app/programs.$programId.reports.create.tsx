import { createFileRoute } from '@tanstack/react-router';
import { CreateReportPage } from '../../reports/draft/create-report-page';

export const Route = createFileRoute('/_app/programs/$programId/reports/create')({
  component: function CreateReportRoute() {
    return <CreateReportPage programId={Route.useParams().programId} />;
  },
});
