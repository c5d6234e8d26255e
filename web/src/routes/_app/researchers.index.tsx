import { createFileRoute } from '@tanstack/react-router';
import { DirectoryPage } from '../../researchers/directory-page';

export const Route = createFileRoute('/_app/researchers/')({
  component: DirectoryPage,
});
