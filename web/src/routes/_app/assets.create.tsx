import { createFileRoute } from '@tanstack/react-router';
import { CreateAssetPage } from '../../assets/form/create-asset-page';
import { allowAction } from '../../session/guards';
import { useViewer } from '../../session/viewer';

export const Route = createFileRoute('/_app/assets/create')({
  beforeLoad: allowAction('CREATE_ASSET'),
  component: function CreateAssetRoute() {
    const { organization } = useViewer();
    return organization && <CreateAssetPage organization={organization} />;
  },
});
