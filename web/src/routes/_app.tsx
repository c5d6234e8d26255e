import { createFileRoute } from '@tanstack/react-router';
import { CustomerLayout } from '../layouts/customer-layout';
import { ResearcherLayout } from '../layouts/researcher-layout';
import { requireSignedIn } from '../session/guards';
import { useViewer } from '../session/viewer';

export const Route = createFileRoute('/_app')({
  beforeLoad({ location, params }) {
    const { organizationId }: { organizationId?: string } = params;
    return requireSignedIn(location, organizationId);
  },
  // The layout outlives the pages in it.
  remountDeps: () => 'never',
  component: function SignedInLayout() {
    return useViewer().kind === 'RESEARCHER' ? <ResearcherLayout /> : <CustomerLayout />;
  },
});
