import { createFileRoute, Navigate } from '@tanstack/react-router';
import { AssetsPage } from '../../assets/list/assets-page';
import { useViewer } from '../../session/viewer';

export const Route = createFileRoute('/_app/assets/')({
  component: function AssetsRoute() {
    const { organization } = useViewer();
    if (!organization) return <Navigate to="/organizations" replace />;
    return <AssetsPage organization={organization} />;
  },
});
