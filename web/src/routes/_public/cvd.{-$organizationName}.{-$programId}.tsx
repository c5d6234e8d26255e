import { createFileRoute } from '@tanstack/react-router';
import { PublicVdpPage } from '../../disclosure/public-vdp-page';

export const Route = createFileRoute('/_public/cvd/{-$organizationName}/{-$programId}')({
  component: function PublicVdpRoute() {
    return <PublicVdpPage id={Route.useParams().programId} />;
  },
});
