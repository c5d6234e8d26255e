import { createFileRoute } from '@tanstack/react-router';
import { MediationsPage } from '../../../mediations/mediations-page';

export const Route = createFileRoute('/_app/_console/admin/mediations')({
  component: MediationsPage,
});
