import * as z from 'zod/mini';
import type { AssetType } from '../assets';
import {
  issueSubjects,
  monitoringOptions,
  operationKinds,
  programLanguages,
  targetTypes,
} from '../programs';
import { currencies, type Currency, type ProgramType } from '../vocabulary';
import { targetListOf } from './asset';
import { calendarDate, isDateAfter } from './dates';
import { fieldErrorsOf, fieldRule, type FieldError } from './field-errors';
import { listOf } from './list';
import { programName } from './names';
import { rewardAmount } from './report';
import { rewardTableRules } from './reward-table';
import { formatted, orEmpty, required, text } from './text';

export const programLimits = {
  textCharacters: 50_000,
  noteCharacters: 5_000,
  groups: 20,
  attachments: 20,
  inviteesAtOnce: 100,
} as const;

const prose = text(programLimits.textCharacters);
const note = text(programLimits.noteCharacters);
const requiredNote = required(note).check(z.trim());
const reward = z.nullable(rewardAmount);

/** What a draft may hold. The asset's type says what a target is. */
export function programContentRules(assetType: AssetType) {
  const targets = targetListOf(assetType).rules;
  return z.object({
    name: orEmpty(programName),
    description: prose,
    mission: prose,
    vulnerabilities: prose,
    otherInformation: prose,
    vdpPolicy: prose,
    targetTypes: listOf(z.enum(targetTypes), { max: targetTypes.length }),
    targets,
    technicalInformation: prose,
    outOfScopeTargets: targets,
    outOfScopeDescription: prose,
    currency: z.enum(currencies),
    lowReward: reward,
    mediumReward: reward,
    highReward: reward,
    criticalReward: reward,
    groupIds: listOf(z.string(), { max: programLimits.groups }),
    languages: listOf(z.enum(programLanguages), { max: programLanguages.length }),
    allowsCollaboration: z.boolean(),
    hasHallOfFame: z.boolean(),
    monitoring: z.enum(monitoringOptions),
    terms: z.nullable(prose),
    testAccounts: z.nullable(prose),
    logoId: z.nullable(z.string()),
    attachmentIds: listOf(z.string(), { max: programLimits.attachments }),
    checklistTemplateId: z.nullable(z.string()),
  });
}

export type ProgramContent = z.output<ReturnType<typeof programContentRules>>;
export type ContentField = keyof ProgramContent;

export const blankContent = (currency: Currency): ProgramContent => ({
  name: '',
  description: '',
  mission: '',
  vulnerabilities: '',
  otherInformation: '',
  vdpPolicy: '',
  targetTypes: [],
  targets: [],
  technicalInformation: '',
  outOfScopeTargets: [],
  outOfScopeDescription: '',
  currency,
  lowReward: null,
  mediumReward: null,
  highReward: null,
  criticalReward: null,
  groupIds: [],
  languages: ['en'],
  allowsCollaboration: false,
  hasHallOfFame: true,
  monitoring: 'NONE',
  terms: null,
  testAccounts: null,
  logoId: null,
  attachmentIds: [],
  checklistTemplateId: null,
});

const blank = blankContent('EUR');
export const contentFields = Object.keys(blank).filter((key): key is ContentField => key in blank);

export const rewardFields = ['lowReward', 'mediumReward', 'highReward', 'criticalReward'] as const;

/** The fields that mean nothing for each type. A VDP's test accounts would be open to anyone. */
export const foreignFields: Record<ProgramType, readonly ContentField[]> = {
  BUG_BOUNTY: ['vdpPolicy', 'checklistTemplateId'],
  PENTEST: ['vdpPolicy', ...rewardFields],
  VDP: ['groupIds', 'testAccounts', 'monitoring', 'checklistTemplateId', ...rewardFields],
};

/** What a draft still lacks before it can be reviewed. */
export function findGaps(type: ProgramType, content: ProgramContent): FieldError[] {
  const isBlank = (field: 'name' | 'description' | 'terms' | 'testAccounts') =>
    content[field]?.trim() === '';
  const missing: ContentField[] = [
    ...(['name', 'description', 'terms', 'testAccounts'] as const).filter(isBlank),
    ...(content.targets.length === 0 ? (['targets'] as const) : []),
    ...(type !== 'VDP' && content.groupIds.length === 0 ? (['groupIds'] as const) : []),
  ];
  return [
    ...missing.map((path): FieldError => ({ path, code: 'REQUIRED' })),
    ...(type === 'BUG_BOUNTY' ? findRewardGaps(content) : []),
  ];
}

function findRewardGaps(content: ProgramContent): FieldError[] {
  const missing = rewardFields.filter((field) => content[field] === null);
  if (missing.length > 0) return missing.map((path) => ({ path, code: 'REQUIRED' }));

  const [low, medium, high, critical] = rewardFields.map((field) => content[field]);
  const { error } = rewardTableRules.safeParse({ low, medium, high, critical });
  return error ? fieldErrorsOf(error).map((flaw) => ({ ...flaw, path: `${flaw.path}Reward` })) : [];
}

export const announcementRules = z
  .object({ changelog: note, isInChangelog: z.boolean(), notifiesResearchers: z.boolean() })
  .check(
    fieldRule('changelog', (one: { changelog: string; notifiesResearchers: boolean }) =>
      one.notifiesResearchers && one.changelog.trim() === '' ? { code: 'REQUIRED' } : undefined,
    ),
  );
export type Announcement = z.output<typeof announcementRules>;

export const versionRefusalRules = z.object({ reason: requiredNote });

export const inviteeRules = z.object({
  usernames: z.pipe(
    z.pipe(
      z.array(z.string()),
      z.transform((lists: string[]) => [...new Set(lists.flatMap(splitUsernames))]),
    ),
    listOf(formatted({ maxCharacters: 100 }), { min: 1, max: programLimits.inviteesAtOnce }),
  ),
});

/** A pasted list has lines, commas or spaces, and often an @ before each name. */
export const splitUsernames = (list: string) =>
  list
    .split(/[\s,;]+/)
    .map((name) => name.replace(/^@/, ''))
    .filter(Boolean);

export const missionRules = z
  .object({ startsOn: calendarDate, endsOn: calendarDate, amount: rewardAmount })
  .check(isDateAfter('endsOn', 'startsOn', { orEqual: true }));
export type MissionTerms = z.output<typeof missionRules>;

export const issueRules = z.object({ subject: z.enum(issueSubjects), message: requiredNote });

export const programMessageRules = z.object({
  subject: formatted({ maxCharacters: 150 }),
  message: requiredNote,
});

export const operationRequestRules = z.object({
  kind: z.enum(operationKinds),
  message: requiredNote,
});

export const operationAnswerRules = z.object({ answer: requiredNote });
