import { createFileRoute } from '@tanstack/react-router';
import { ResearcherPage } from '../../researchers/researcher-page';

export const Route = createFileRoute('/_app/researchers/$researcherId')({
  component: function ResearcherRoute() {
    return <ResearcherPage id={Route.useParams().researcherId} />;
  },
});
