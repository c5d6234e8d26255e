import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { rewardFields, type ContentField, type ProgramType } from '@parley/schema';

export type StepId =
  'presentation' | 'scope' | 'rewards' | 'mission' | 'researchers' | 'rules' | 'preview';

export interface Step {
  id: StepId;
  label: MessageDescriptor;
  fields: readonly ContentField[];
  onlyFor?: ProgramType;
}

const steps: Step[] = [
  {
    id: 'presentation',
    label: msg`Presentation`,
    fields: ['name', 'logoId', 'description', 'mission', 'languages'],
  },
  {
    id: 'scope',
    label: msg`Scope`,
    fields: [
      'targetTypes',
      'targets',
      'technicalInformation',
      'attachmentIds',
      'outOfScopeTargets',
      'outOfScopeDescription',
      'vulnerabilities',
    ],
  },
  {
    id: 'rewards',
    label: msg`Rewards`,
    fields: ['currency', ...rewardFields],
    onlyFor: 'BUG_BOUNTY',
  },
  {
    id: 'mission',
    label: msg`Missions`,
    fields: ['currency', 'checklistTemplateId'],
    onlyFor: 'PENTEST',
  },
  {
    id: 'researchers',
    label: msg`Researchers`,
    fields: ['groupIds', 'allowsCollaboration', 'hasHallOfFame', 'monitoring', 'testAccounts'],
  },
  {
    id: 'rules',
    label: msg({ message: 'Terms', context: 'program' }),
    fields: ['vdpPolicy', 'terms', 'otherInformation'],
  },
  { id: 'preview', label: msg`Preview`, fields: [] },
];

export const stepsFor = (type: ProgramType) =>
  steps.filter(({ onlyFor = type }) => onlyFor === type);
