import { createFileRoute } from '@tanstack/react-router';
import { RequestsPage } from '../../../operations/requests-page';

export const Route = createFileRoute('/_app/_console/admin/operations')({
  component: RequestsPage,
});
