import type { Feature } from '@parley/kit';
import { mailOn } from '../user/mail-user';
import { passwordChangedMail } from './password.mail';
import { PasswordResolver } from './password.resolver';

export const passwordFeature: Feature = {
  resolvers: [PasswordResolver],
  consumers: [mailOn('password-changed', passwordChangedMail)],
};
