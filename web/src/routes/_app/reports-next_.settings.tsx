import { createFileRoute } from '@tanstack/react-router';
import { InboxSettingsPage } from '../../inbox-settings/inbox-settings-page';

export const Route = createFileRoute('/_app/reports-next_/settings')({
  component: InboxSettingsPage,
});
