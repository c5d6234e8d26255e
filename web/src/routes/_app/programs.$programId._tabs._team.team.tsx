import { createFileRoute } from '@tanstack/react-router';
import { TeamPage } from '../../program-team/team-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team/team')({
  component: TeamPage,
});
