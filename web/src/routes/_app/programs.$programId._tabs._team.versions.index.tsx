import { createFileRoute } from '@tanstack/react-router';
import { VersionsPage } from '../../program-versions/versions-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team/versions/')({
  component: VersionsPage,
});
