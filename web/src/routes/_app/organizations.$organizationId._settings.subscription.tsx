import { createFileRoute } from '@tanstack/react-router';
import { SubscriptionPage } from '../../plans/subscription-page';
import { allowAction } from '../../session/guards';

export const Route = createFileRoute('/_app/organizations/$organizationId/_settings/subscription')({
  beforeLoad: allowAction('VIEW_PLAN'),
  component: function SubscriptionRoute() {
    return <SubscriptionPage id={Route.useParams().organizationId} />;
  },
});
