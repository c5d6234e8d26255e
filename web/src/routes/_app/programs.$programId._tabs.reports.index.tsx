import { createFileRoute } from '@tanstack/react-router';
import { ProgramReportsPage } from '../../report-list/program-reports-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/reports/')({
  component: ProgramReportsPage,
});
