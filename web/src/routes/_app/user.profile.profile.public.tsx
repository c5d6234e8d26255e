import { createFileRoute } from '@tanstack/react-router';
import { PublicInformationPage } from '../../profile/public-information-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/user/profile/profile/public')({
  beforeLoad: allowKinds('CUSTOMER', 'ADMIN'),
  component: PublicInformationPage,
});
