import { createFileRoute, redirect } from '@tanstack/react-router';
import { homePath } from '../../home/home-path';
import { ResearcherHomePage } from '../../home/researcher-home-page';
import { paths } from '../../paths';

export const Route = createFileRoute('/_app/')({
  async beforeLoad({ context }) {
    const href = await homePath(context.viewer?.kind);
    if (href !== paths.home) redirect({ href, throw: true });
  },
  component: ResearcherHomePage,
});
