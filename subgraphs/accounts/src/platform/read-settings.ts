import type { Context } from '@parley/kit';
import { platformSettings, type PlatformSettingsRow } from './settings.table';

const defaults: PlatformSettingsRow = {
  id: 'platform',
  isResearcherSignUpOpen: true,
  isOrganizationSignUpOpen: true,
  twoFactorMandatoryFrom: null,
  vpnConfigurationsPerResearcher: 3,
};

export async function readSettings({ db }: Context) {
  const [saved] = await db.select().from(platformSettings);
  return saved ?? defaults;
}
