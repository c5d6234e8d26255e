import { everyone, handleCommand, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { authenticate } from './authenticate';
import { SignInResolver } from './sign-in.resolver';

export const sessionFeature: Feature = {
  resolvers: [SignInResolver],
  commands: [handleCommand(commands.authenticate, everyone, authenticate)],
};
