import { createFileRoute } from '@tanstack/react-router';
import { AbuseReportsPage } from '../../../abuse/abuse-reports-page';

export const Route = createFileRoute('/_app/_console/admin/abuse')({
  component: AbuseReportsPage,
});
