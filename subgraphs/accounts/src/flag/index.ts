import { handleCommand, signedIn, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { loadViewer } from '../user/viewer';
import { FlagResolver } from './flag.resolver';
import { isFlagOn } from './read-flag';
import { unlistDeletedUser } from './unlist-deleted-user';

export const flagFeature: Feature = {
  resolvers: [FlagResolver],
  commands: [
    handleCommand(commands.readFlag, signedIn('ANY_SCOPE'), async (ctx, { key }) =>
      isFlagOn(ctx, key, await loadViewer(ctx)),
    ),
  ],
  consumers: [unlistDeletedUser],
};
