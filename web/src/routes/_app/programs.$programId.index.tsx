import { createFileRoute } from '@tanstack/react-router';
import { ProgramPage } from '../../programs/program-page';

export const Route = createFileRoute('/_app/programs/$programId/')({
  component: function ProgramRoute() {
    return <ProgramPage id={Route.useParams().programId} />;
  },
});
