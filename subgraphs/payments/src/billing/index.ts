import type { Feature } from '@parley/kit';
import { BillingResolver } from './billing.resolver';
import { SettingsResolver } from './settings.resolver';

export const billingFeature: Feature = { resolvers: [BillingResolver, SettingsResolver] };
