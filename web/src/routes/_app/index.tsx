import { createFileRoute, redirect } from '@tanstack/react-router';
import { homePath } from '../../home/home-path';
import { ResearcherHomePage } from '../../home/researcher-home-page';
import { paths } from '../../paths';

export const Route = createFileRoute('/_app/')({
  beforeLoad({ context }) {
    const href = homePath(context.viewer);
    if (href !== paths.home) throw redirect({ href });
  },
  component: ResearcherHomePage,
});
