import type { Feature } from '@parley/kit';
import { mailOn } from '../user/mail-user';
import { deletionCancelledMail, deletionScheduledMail } from './deletion.mail';
import { DeletionResolver } from './deletion.resolver';
import { eraseIfDue, findDueAccounts } from './erase-account';
import { eraseInvitations } from './erase-invitations';

export const deletionFeature: Feature = {
  resolvers: [DeletionResolver],
  consumers: [
    mailOn('account-deletion-scheduled', deletionScheduledMail),
    mailOn('account-deletion-cancelled', deletionCancelledMail),
  ],
  jobs: [findDueAccounts, eraseIfDue, eraseInvitations],
};
