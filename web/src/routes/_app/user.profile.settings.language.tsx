import { createFileRoute } from '@tanstack/react-router';
import { PreferencesPage } from '../../preferences/preferences-page';

export const Route = createFileRoute('/_app/user/profile/settings/language')({
  component: PreferencesPage,
});
