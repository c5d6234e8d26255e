import { createFileRoute } from '@tanstack/react-router';
import { PersonalInformationPage } from '../../profile/personal-information-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/user/profile/profile/personal-information')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: PersonalInformationPage,
});
