import { createFileRoute } from '@tanstack/react-router';
import { EditAssetPage } from '../../assets/form/edit-asset-page';

export const Route = createFileRoute('/_app/assets/$assetId/edit')({
  component: function EditAssetRoute() {
    return <EditAssetPage id={Route.useParams().assetId} />;
  },
});
