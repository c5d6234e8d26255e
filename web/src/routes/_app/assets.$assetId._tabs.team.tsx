import { createFileRoute } from '@tanstack/react-router';
import { AssetTeamPage } from '../../assets/team/team-page';

export const Route = createFileRoute('/_app/assets/$assetId/_tabs/team')({
  component: function AssetTeamRoute() {
    return <AssetTeamPage id={Route.useParams().assetId} />;
  },
});
