import { createFileRoute } from '@tanstack/react-router';
import { allowKinds } from '../../session/guards';
import { ConfigurationsPage } from '../../vpn/configurations-page';

export const Route = createFileRoute('/_app/user/profile/settings/vpn-configurations')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: ConfigurationsPage,
});
