import { createFileRoute } from '@tanstack/react-router';
import { ProgramDisclosuresPage } from '../../public-disclosures/program-disclosures-page';

export const Route = createFileRoute('/_public/disclosures/programs/$id')({
  component: function ProgramDisclosuresRoute() {
    return <ProgramDisclosuresPage programId={Route.useParams().id} />;
  },
});
