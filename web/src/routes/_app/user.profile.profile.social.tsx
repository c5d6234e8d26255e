import { createFileRoute } from '@tanstack/react-router';
import { SocialNetworksPage } from '../../profile/social-networks-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/user/profile/profile/social')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: SocialNetworksPage,
});
