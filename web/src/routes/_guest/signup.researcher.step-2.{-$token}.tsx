import { createFileRoute } from '@tanstack/react-router';
import { ResearcherAccountPage } from '../../sign-up/researcher-account-page';

export const Route = createFileRoute('/_guest/signup/researcher/step-2/{-$token}')({
  component: function ResearcherAccount() {
    return <ResearcherAccountPage token={Route.useParams().token} />;
  },
});
