import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { IconName } from '@parley/ui-kit';
import type { ReportAction } from '../../api/schema.gen';

/** What the button or menu item of each action says. */
export const actionNames = {
  START_REVIEW: [msg`Start the review`, 'eye'],
  ACCEPT: [msg`Accept`, 'check'],
  REJECT: [msg`Reject`, 'reject'],
  REQUEST_INFORMATION: [msg`Ask for information`, 'help'],
  CANCEL_INFORMATION_REQUEST: [msg`Cancel the question`, 'close'],
  REWARD: [msg`Pay the reward`, 'money'],
  PAY_BONUS: [msg`Add a bonus`, 'add'],
  SKIP_REWARD: [msg`Skip the reward`, 'minus'],
  CANCEL_DEFERRED_REWARD: [msg`Cancel the deferred reward`, 'reject'],
  ANNOUNCE_FIX: [msg`Say that a fix is ready`, 'jobs'],
  REQUEST_DOUBLE_CHECK: [msg`Ask for a double-check`, 'refresh'],
  CANCEL_DOUBLE_CHECK: [msg`Cancel the double-check`, 'close'],
  ANSWER_DOUBLE_CHECK: [msg`Answer the double-check`, 'send'],
  MARK_FIXED: [msg`Mark as fixed`, 'success'],
  RATE: [msg`Give your rating`, 'award'],
  REVIEW_CVSS: [msg`Review the severity`, 'shield'],
  ASSIGN: [msg`Assign`, 'user'],
  LABEL: [msg`Edit labels`, 'flag'],
  RENAME: [msg`Rename`, 'edit'],
  WATCH: [msg`Watch`, 'eye'],
  UNWATCH: [msg`Stop watching`, 'eye'],
  BLOCK: [msg`Block`, 'lock'],
  UNBLOCK: [msg`Unblock`, 'key'],
  RESET: [msg`Send back to review`, 'history'],
  REOPEN: [msg`Reopen`, 'history'],
  REQUEST_MEDIATION: [msg`Ask for mediation`, 'flag'],
  WITHDRAW: [msg`Withdraw the report`, 'close'],
  BAN: [msg`Ban the researcher`, 'ban'],
  DELETE: [msg`Delete draft`, 'trash'],
} satisfies Partial<Record<ReportAction | 'BAN', [label: MessageDescriptor, icon: IconName]>>;

export type PageAction = keyof typeof actionNames;
