import type { Feature } from '@parley/kit';
import { FlagResolver } from './flag.resolver';
import { unlistDeletedUser } from './unlist-deleted-user';

export const flagFeature: Feature = { resolvers: [FlagResolver], consumers: [unlistDeletedUser] };
