import { createFileRoute } from '@tanstack/react-router';
import { AcceptancesPage } from '../../program-invitations/acceptances-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team/terms-acceptance')({
  component: AcceptancesPage,
});
