import { createFileRoute } from '@tanstack/react-router';
import { OverviewPage } from '../../program-pages/overview-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/')({
  component: OverviewPage,
});
