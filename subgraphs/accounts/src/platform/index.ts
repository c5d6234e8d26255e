import type { Feature } from '@parley/kit';
import { FailedJobResolver } from '../failed-job/failed-job.resolver';
import { MailResolver } from '../mail/mail.resolver';
import { SettingsResolver } from './settings.resolver';

export const platformFeature: Feature = {
  resolvers: [SettingsResolver, MailResolver, FailedJobResolver],
};
