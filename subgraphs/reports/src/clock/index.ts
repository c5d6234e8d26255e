import type { Feature } from '@parley/kit';
import {
  ProgramTargetsResolver,
  ReportClocksResolver,
  ResponseClockResolver,
} from './clock.resolver';
import { remindTeam } from './remind-team';

export const clockFeature: Feature = {
  resolvers: [ReportClocksResolver, ResponseClockResolver, ProgramTargetsResolver],
  jobs: [remindTeam],
};
