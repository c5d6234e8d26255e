import { createFileRoute } from '@tanstack/react-router';
import { PlanRequestsPage } from '../../../plans/plan-requests-page';

export const Route = createFileRoute('/_app/_console/admin/plan-requests')({
  component: PlanRequestsPage,
});
