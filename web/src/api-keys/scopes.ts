import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ApiScope } from '@parley/schema';

export const scopes: Record<ApiScope, { label: MessageDescriptor; allows: MessageDescriptor }> = {
  API_READ: {
    label: msg`API read`,
    allows: msg`Read organizations, assets, programs, wallets and figures.`,
  },
  API_WRITE: {
    label: msg`API write`,
    allows: msg`Make changes outside reports, such as marking notifications as read.`,
  },
  REPORTS_READ: {
    label: msg`Reports read`,
    allows: msg`Read reports, download their attachments and follow their events.`,
  },
  REPORTS_PROCESS: {
    label: msg`Reports process`,
    allows: msg`Accept, reject and reward reports, and see those that it acts on. Rewards spend real money.`,
  },
  REPORTS_WRITE: {
    label: msg`Reports write`,
    allows: msg`Write, submit and comment on reports, attach files, and see the drafts that it edits.`,
  },
  USER_INFO: {
    label: msg`User info`,
    allows: msg`Read your private details, such as your e-mail address, and your notifications.`,
  },
};
