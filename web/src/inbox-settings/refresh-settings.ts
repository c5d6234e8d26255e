import { InboxSettingsPageDocument } from './inbox-settings-page.gen';

export const refreshSettings = {
  refetchQueries: [InboxSettingsPageDocument],
  awaitRefetchQueries: true,
};
