import { createFileRoute } from '@tanstack/react-router';
import { AvailabilityPage } from '../../profile/availability-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/user/profile/settings/availability-status')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: AvailabilityPage,
});
