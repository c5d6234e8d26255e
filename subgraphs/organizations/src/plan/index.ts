import type { Feature } from '@parley/kit';
import { PlanResolver } from './plan.resolver';
import { planViews } from './plan.views';

export const planFeature: Feature = { resolvers: [PlanResolver], views: planViews };
