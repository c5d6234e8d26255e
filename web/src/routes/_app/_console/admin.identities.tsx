import { createFileRoute } from '@tanstack/react-router';
import { IdentitiesPage } from '../../../money-console/identities/identities-page';

export const Route = createFileRoute('/_app/_console/admin/identities')({
  component: IdentitiesPage,
});
