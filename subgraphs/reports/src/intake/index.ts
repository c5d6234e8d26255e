import type { Feature } from '@parley/kit';
import { forgetBans } from './ban-researcher';
import { BanResolver, IntakeResolver } from './intake.resolver';

export const intakeFeature: Feature = {
  resolvers: [IntakeResolver, BanResolver],
  consumers: [forgetBans],
};
