import { createFileRoute } from '@tanstack/react-router';
import { VisibilityPage } from '../../profile/visibility-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/user/profile/profile/visibility')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: VisibilityPage,
});
