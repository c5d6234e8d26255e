import { everyone, handleCommand, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { authenticate } from './authenticate';
import { forgetOldSessions } from './end-sessions';
import { SessionResolver } from './session.resolver';
import { SignInOptionsResolver } from './sign-in-options.resolver';
import { SignInResolver } from './sign-in.resolver';

export { openSession } from './open-session';
export { signOut } from './sign-out';

export const sessionFeature: Feature = {
  resolvers: [SignInResolver, SignInOptionsResolver, SessionResolver],
  commands: [handleCommand(commands.authenticate, everyone, authenticate)],
  jobs: [forgetOldSessions],
};
