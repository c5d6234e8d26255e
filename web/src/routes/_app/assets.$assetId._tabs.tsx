import { createFileRoute } from '@tanstack/react-router';
import { AssetPages } from '../../assets/asset-pages';

export const Route = createFileRoute('/_app/assets/$assetId/_tabs')({
  component: function AssetRoute() {
    return <AssetPages id={Route.useParams().assetId} />;
  },
});
