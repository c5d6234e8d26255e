import { createFileRoute } from '@tanstack/react-router';
import { OverviewPage } from '../../organizations/overview-page';

export const Route = createFileRoute('/_app/organizations/$organizationId/')({
  component: function OverviewRoute() {
    return <OverviewPage id={Route.useParams().organizationId} />;
  },
});
