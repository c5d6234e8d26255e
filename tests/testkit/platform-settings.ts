import { UpdatePlatformSettingsDocument } from './console.gen';

const defaults = {
  isResearcherSignUpOpen: true,
  isOrganizationSignUpOpen: true,
  vpnConfigurationsPerResearcher: 3,
};

export const changeSettings = (admin, changes) =>
  admin.run(UpdatePlatformSettingsDocument, { input: { ...defaults, ...changes } });
