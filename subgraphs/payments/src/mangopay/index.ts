import { everyone, handleCommand, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { registerHooks } from './hooks';
import { followPayIn } from './pay-ins';
import { followPayout } from './payouts';
import { findLateNews, readBack } from './read-back';
import { followIdentity } from './read-identity';
import { receiveHook } from './receive-hook';
import { followRecipients } from './recipients';
import { findReturns, followReturn } from './returned-payouts';
import { followTransfer } from './transfers';
import { followOrganization } from './users';

export const mangopayFeature: Feature = {
  commands: [handleCommand(commands.receiveMangopayHook, everyone, receiveHook)],
  jobs: [
    followOrganization,
    followIdentity,
    followRecipients,
    followPayIn,
    followTransfer,
    followPayout,
    findReturns,
    followReturn,
    findLateNews,
    registerHooks,
    readBack,
  ],
};
