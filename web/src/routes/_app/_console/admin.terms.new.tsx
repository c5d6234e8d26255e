import { createFileRoute } from '@tanstack/react-router';
import { NewDocumentPage } from '../../../platform/terms/publish-pages';

export const Route = createFileRoute('/_app/_console/admin/terms/new')({
  component: NewDocumentPage,
});
