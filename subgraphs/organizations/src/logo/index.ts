import { handleCommand, signedIn, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { removeLogoFile, setLogo } from './change-logo';
import { locateLogo } from './locate-logo';
import { LogoResolver } from './logo.resolver';

export { storeLogo } from './change-logo';

export const logoFeature: Feature = {
  resolvers: [LogoResolver],
  commands: [
    handleCommand(commands.setLogo, signedIn('API_WRITE'), setLogo),
    handleCommand(commands.locateLogo, signedIn('ANY_SCOPE'), locateLogo),
  ],
  jobs: [removeLogoFile],
};
