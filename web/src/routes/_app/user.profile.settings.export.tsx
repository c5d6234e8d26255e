import { createFileRoute } from '@tanstack/react-router';
import { ArchivePage } from '../../archives/archive-page';

export const Route = createFileRoute('/_app/user/profile/settings/export')({
  component: ArchivePage,
});
