import { createFileRoute } from '@tanstack/react-router';
import { allowAction } from '../../session/guards';
import { SignOnSettingsPage } from '../../sign-on-settings/settings-page';

export const Route = createFileRoute('/_app/organizations/$organizationId/_settings/sso')({
  beforeLoad: allowAction('VIEW_SINGLE_SIGN_ON'),
  component: function SingleSignOn() {
    return <SignOnSettingsPage organizationId={Route.useParams().organizationId} />;
  },
});
