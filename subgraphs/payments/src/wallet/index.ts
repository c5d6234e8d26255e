import { handleCommand, signedIn, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { readStatement } from './export-statement';
import { warnOfLowBalance } from './low-balance';
import { WalletEntryResolver } from './wallet-entry.resolver';
import {
  OrganizationWalletsResolver,
  UserWalletsResolver,
  WalletResolver,
} from './wallet.resolver';

export const walletFeature: Feature = {
  resolvers: [
    UserWalletsResolver,
    OrganizationWalletsResolver,
    WalletResolver,
    WalletEntryResolver,
  ],
  commands: [handleCommand(commands.readStatement, signedIn('API_READ'), readStatement)],
  consumers: [warnOfLowBalance],
};
