import { createFileRoute } from '@tanstack/react-router';
import { AssetProgramsPage } from '../../assets/asset-programs-page';

export const Route = createFileRoute('/_app/assets/$assetId/_tabs/programs')({
  component: function AssetProgramsRoute() {
    return <AssetProgramsPage id={Route.useParams().assetId} />;
  },
});
