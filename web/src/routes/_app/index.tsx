import { createFileRoute, redirect } from '@tanstack/react-router';
import { homePath } from '../../home/home-path';
import { ResearcherHomePage } from '../../home/researcher-home-page';
import { rememberedInvitation } from '../../invitation/remembered-invitation';
import { paths } from '../../paths';

export const Route = createFileRoute('/_app/')({
  beforeLoad({ context }) {
    if (rememberedInvitation()) throw redirect({ href: paths.invitationConfirm });
    const href = homePath(context.viewer);
    if (href !== paths.home) throw redirect({ href });
  },
  component: ResearcherHomePage,
});
