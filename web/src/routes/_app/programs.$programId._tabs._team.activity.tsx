import { createFileRoute } from '@tanstack/react-router';
import { ActivityPage } from '../../program-activity/activity-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team/activity')({
  component: ActivityPage,
});
