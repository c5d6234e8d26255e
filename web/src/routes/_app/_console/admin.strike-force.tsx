import { createFileRoute } from '@tanstack/react-router';
import { RequestsPage } from '../../../strike-force/requests-page';

export const Route = createFileRoute('/_app/_console/admin/strike-force')({
  component: RequestsPage,
});
