// How Maison Verte has arranged its inbox.

import {
  createLabel,
  createSavedReply,
  createView,
  setIntakeLimits,
  setResponseTargets,
} from '@parley/reports';
import { defaultTargetDays } from '@parley/schema';
import type { Cast } from './cast';
import { paragraphs } from './markdown';
import type { Stage } from './stage';

type Known = { id: string };

const timeZone = 'Europe/Paris';

export async function setIntakeRules({ as }: Stage, cast: Cast, bounty: Known, vdp: Known) {
  const team = as(cast.assetManager);
  await setResponseTargets(team, bounty.id, {
    firstResponseDays: 2,
    reviewDays: 7,
    rewardDays: 5,
    criticalFixDays: 10,
    highFixDays: 20,
    mediumFixDays: 45,
    lowFixDays: 65,
    countsBusinessDays: true,
    timeZone,
  });
  await setResponseTargets(team, vdp.id, {
    ...defaultTargetDays,
    firstResponseDays: 4,
    reviewDays: 10,
    countsBusinessDays: false,
    timeZone,
  });
  await setIntakeLimits(team, bounty.id, { openReports: 50, openReportsWithoutValid: 5 });
  await setIntakeLimits(team, vdp.id, { openReportsWithoutValid: 5 });
}

const replies = {
  'Looking into it': paragraphs(
    'Thank you, {{researcher}}. We have your report, and are trying to reproduce it.',
    'You will hear from us here as soon as we know more.\n{{me}}',
  ),
  'Cannot reproduce': paragraphs(
    'Hello {{researcher}}, we followed your steps on {{target}} and did not get your result. Could you send us:',
    '- the full request and its response\n- the account that you used\n- the time of your last attempt, in UTC',
  ),
  Duplicate:
    'Thank you for your work, {{researcher}}. An earlier report has the same cause, and one fix will close both. If yours still works after that fix, send it again and we will treat it as new.',
  'Scanner output': paragraphs(
    'Hello {{researcher}}. This is a tool’s finding, with nothing to show that it can harm {{organization}} or its customers.',
    'If you can demonstrate an attack, we will gladly read a new report.',
  ),
  'Out of scope':
    'Thank you, {{researcher}}. {{target}} is outside the scope of {{program}}, so we cannot take this report. Please stop testing it: the program’s page lists what you may test.',
  'Confirmé (français)':
    'Merci {{researcher}}, nous avons reproduit la faille. L’équipe concernée est prévenue, et nous vous écrirons ici dès que le correctif sera en production.',
};

export async function arrangeInbox({ as }: Stage, cast: Cast, organizationId: string) {
  const [analyst, owner] = [as(cast.analyst), as(cast.owner)];
  const label = async (name: string) => (await createLabel(analyst, organizationId, name)).id;
  const labels = {
    checkout: await label('Checkout'),
    personalData: await label('Personal data'),
    scanner: await label('Scanner output'),
    thirdParty: await label('Third party'),
  };

  for (const [name, body] of Object.entries(replies)) {
    await createSavedReply(analyst, organizationId, { name, body });
  }

  for (const [member, isShared, name, query] of [
    [analyst, true, 'High and critical', 'group=TO_REVIEW&severities=CRITICAL,HIGH&sort=SEVERITY'],
    [analyst, true, 'Personal data', `labelIds=${labels.personalData}`],
    [analyst, false, 'My checkout reports', `isAssignedToViewer=true&labelIds=${labels.checkout}`],
    [
      owner,
      false,
      'Late fixes',
      'isOverdue=true&acceptances=TO_FIX&sort=DUE_AT&direction=ASCENDING',
    ],
  ] as const) {
    await createView(member, organizationId, { name, query, isShared });
  }
  return labels;
}

export type Labels = Awaited<ReturnType<typeof arrangeInbox>>;
