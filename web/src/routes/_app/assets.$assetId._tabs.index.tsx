import { createFileRoute } from '@tanstack/react-router';
import { AssetDetailsPage } from '../../assets/details/details-page';

export const Route = createFileRoute('/_app/assets/$assetId/_tabs/')({
  component: function AssetDetailsRoute() {
    return <AssetDetailsPage id={Route.useParams().assetId} />;
  },
});
