import { createFileRoute } from '@tanstack/react-router';
import { ProgramPages } from '../../program-pages/program-pages';

export const Route = createFileRoute('/_app/programs/$programId/_tabs')({
  component: function ProgramRoute() {
    return <ProgramPages id={Route.useParams().programId} />;
  },
});
