import { createFileRoute } from '@tanstack/react-router';
import { PublicProfilePage } from '../../researchers/public-profile-page';

export const Route = createFileRoute('/_public/r/$username')({
  component: function PublicProfileRoute() {
    return <PublicProfilePage username={Route.useParams().username} />;
  },
});
