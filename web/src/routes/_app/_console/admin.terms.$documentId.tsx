import { createFileRoute } from '@tanstack/react-router';
import { NewVersionPage } from '../../../platform/terms/publish-pages';

export const Route = createFileRoute('/_app/_console/admin/terms/$documentId')({
  component: function NewVersionRoute() {
    return <NewVersionPage id={Route.useParams().documentId} />;
  },
});
