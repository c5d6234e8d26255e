import type { Feature } from '@parley/kit';
import { mailOn } from '../user/mail-user';
import { reinstatedMail, suspendedMail } from './suspension.mail';
import { UserAdminResolver } from './user-admin.resolver';

export { suspendUser } from './suspend-user';

export const userAdminFeature: Feature = {
  resolvers: [UserAdminResolver],
  consumers: [
    mailOn('account-suspended', suspendedMail),
    mailOn('account-reinstated', reinstatedMail),
  ],
};
