import { createFileRoute } from '@tanstack/react-router';
import { allowKinds } from '../../session/guards';
import { CommunityPage } from '../../strike-force/community-page';

export const Route = createFileRoute('/_app/user/profile/settings/community')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: CommunityPage,
});
