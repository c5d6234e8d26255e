import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ContentField } from '@parley/schema';

/** The editor, the brief, the diff and the changelog all call a field the same. */
export const fieldNames: Record<ContentField, MessageDescriptor> = {
  name: msg`Program name`,
  description: msg`Description`,
  mission: msg`Mission`,
  vulnerabilities: msg`Qualifying vulnerabilities`,
  otherInformation: msg`Other information`,
  vdpPolicy: msg`Disclosure policy`,
  targetTypes: msg`Kinds of target`,
  targets: msg`Targets`,
  technicalInformation: msg`Technical information`,
  outOfScopeTargets: msg`Out-of-scope targets`,
  outOfScopeDescription: msg`Forbidden tests`,
  currency: msg`Currency`,
  lowReward: msg`Reward for low severity`,
  mediumReward: msg`Reward for medium severity`,
  highReward: msg`Reward for high severity`,
  criticalReward: msg`Reward for critical severity`,
  groupIds: msg`Groups of researchers`,
  languages: msg`Report languages`,
  allowsCollaboration: msg`Collaboration`,
  hasHallOfFame: msg`Hall of fame`,
  monitoring: msg`Monitoring`,
  terms: msg`Program terms`,
  testAccounts: msg`Test accounts`,
  logoId: msg`Logo`,
  attachmentIds: msg`Attachments`,
  checklistTemplateId: msg`Security checklist`,
};
