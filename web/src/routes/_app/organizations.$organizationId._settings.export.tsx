import { createFileRoute } from '@tanstack/react-router';
import { ArchivePage } from '../../archives/archive-page';
import { allowAction } from '../../session/guards';

export const Route = createFileRoute('/_app/organizations/$organizationId/_settings/export')({
  beforeLoad: allowAction('EXPORT_DATA'),
  component: function Export() {
    const { organizationId } = Route.useParams();
    return <ArchivePage key={organizationId} organizationId={organizationId} />;
  },
});
