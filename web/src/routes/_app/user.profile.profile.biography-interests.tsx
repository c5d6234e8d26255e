import { createFileRoute } from '@tanstack/react-router';
import { BiographyPage } from '../../profile/biography-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/user/profile/profile/biography-interests')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: BiographyPage,
});
