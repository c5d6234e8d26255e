import { handleCommand, service, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { MissionResolver, ProgramMissionsResolver } from '../mission/mission.resolver';
import { findRewardObstacle, payReward } from './pay-reward';
import { PaymentResolver } from './payment.resolver';
import { paymentViews } from './payment.views';
import { RewardResolver } from './reward.resolver';

export const paymentFeature: Feature = {
  resolvers: [PaymentResolver, RewardResolver, MissionResolver, ProgramMissionsResolver],
  views: paymentViews,
  commands: [
    handleCommand(commands.payReward, service, payReward),
    handleCommand(commands.findRewardObstacle, service, findRewardObstacle),
  ],
};
