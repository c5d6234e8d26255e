import { handleCommand, service, type Subgraph } from '@parley/kit';
import { commands } from '@parley/schema';
import { findRewardObstacle } from './reward/find-reward-obstacle';
import { payReward } from './reward/pay-reward';
import { ReportRewardResolver, RewardResolver } from './reward/reward.resolver';
import { Report } from './reward/reward.type';
import { rewardViews } from './reward/reward.views';
import { WalletEntryResolver } from './wallet/wallet-entry.resolver';
import {
  OrganizationWalletsResolver,
  UserWalletsResolver,
  WalletResolver,
} from './wallet/wallet.resolver';
import { Organization, User } from './wallet/wallet.type';

export { setOrganizationBilling, setResearcherBilling } from './billing/set-billing';
export { creditRefill } from './wallet/credit-refill';

export const payments: Subgraph = {
  name: 'payments',
  resolvers: [
    UserWalletsResolver,
    OrganizationWalletsResolver,
    WalletResolver,
    WalletEntryResolver,
    ReportRewardResolver,
    RewardResolver,
  ],
  entities: [User, Organization, Report],
  views: rewardViews,
  commands: [
    handleCommand(commands.payReward, service, payReward),
    handleCommand(commands.findRewardObstacle, service, findRewardObstacle),
  ],
};
