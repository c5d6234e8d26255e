// The editor holds a flat `ProgramContent`, and everything that shows a program takes a `Content`.

import { programLanguages, type ProgramContent, type rewardFields } from '@parley/schema';
import type { Attachment, Content, Rewards } from '../programs/content';

/** The logos and attachments that the editor has come across, by id. */
export type Files = ReadonlyMap<string, Attachment>;

export function valuesOf({ rewards, attachments, languages, ...content }: Content): ProgramContent {
  return {
    name: content.name,
    description: content.description,
    mission: content.mission,
    vulnerabilities: content.vulnerabilities,
    otherInformation: content.otherInformation,
    vdpPolicy: content.vdpPolicy,
    targetTypes: content.targetTypes,
    targets: content.targets ?? [],
    technicalInformation: content.technicalInformation ?? '',
    outOfScopeTargets: content.outOfScopeTargets ?? [],
    outOfScopeDescription: content.outOfScopeDescription ?? '',
    currency: content.currency,
    lowReward: rewards?.low?.amount ?? null,
    mediumReward: rewards?.medium?.amount ?? null,
    highReward: rewards?.high?.amount ?? null,
    criticalReward: rewards?.critical?.amount ?? null,
    groupIds: content.groupIds ?? [],
    languages: programLanguages.filter((code) => languages.includes(code)),
    allowsCollaboration: content.allowsCollaboration,
    hasHallOfFame: content.hasHallOfFame,
    monitoring: content.monitoring,
    terms: content.terms,
    testAccounts: content.testAccounts,
    logoId: content.logoId,
    attachmentIds: attachments?.map(({ id }) => id) ?? [],
    checklistTemplateId: content.checklistTemplateId,
  };
}

export function filesOf({ attachments, logoId, logoUrl }: Content): Attachment[] {
  const logo = logoId && logoUrl ? [{ id: logoId, url: logoUrl, name: '', size: 0 }] : [];
  return [...logo, ...(attachments ?? [])];
}

export function rewardsOf(
  values: Pick<ProgramContent, 'currency' | (typeof rewardFields)[number]>,
): Rewards {
  const money = (amount: number | null) =>
    amount === null ? null : { amount, currency: values.currency };
  return {
    low: money(values.lowReward),
    medium: money(values.mediumReward),
    high: money(values.highReward),
    critical: money(values.criticalReward),
  };
}

export function contentOf(values: ProgramContent, files: Files): Content {
  const rewards = rewardsOf(values);
  return {
    ...values,
    rewards: Object.values(rewards).some(Boolean) ? rewards : null,
    logoUrl: files.get(values.logoId ?? '')?.url ?? null,
    attachments: values.attachmentIds.flatMap((id) => files.get(id) ?? []),
  };
}
