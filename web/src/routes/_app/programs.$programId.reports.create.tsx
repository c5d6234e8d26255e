import { createFileRoute } from '@tanstack/react-router';
import { CreateReportPage } from '../../report-form/create-report-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/programs/$programId/reports/create')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: function CreateReportRoute() {
    return <CreateReportPage programId={Route.useParams().programId} />;
  },
});
