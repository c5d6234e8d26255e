import { createFileRoute } from '@tanstack/react-router';
import { MissionsPage } from '../../program-missions/missions-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team/payments')({
  component: MissionsPage,
});
