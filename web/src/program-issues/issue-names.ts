import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { IssueStatus, IssueSubject } from '@parley/schema';
import type { Tone } from '@parley/ui-kit';

export const subjectNames: Record<IssueSubject, MessageDescriptor> = {
  BROKEN_ASSET: msg`A target is down or broken`,
  TEST_ACCOUNTS: msg`A test account does not work`,
  UNCLEAR_SCOPE: msg`The scope is unclear`,
  OTHER: msg`Something else`,
};

export const statusBadges: Record<IssueStatus, { label: MessageDescriptor; tone: Tone }> = {
  NEW: { label: msg({ message: 'New', context: 'issue' }), tone: 'info' },
  SOLVED: { label: msg`Solved`, tone: 'success' },
  NOT_FOUND: { label: msg({ message: 'Not found', context: 'issue' }), tone: 'neutral' },
};
