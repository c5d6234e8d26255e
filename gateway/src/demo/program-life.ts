import {
  approveVersion,
  createProgram,
  draftUpdate,
  editUpdate,
  handleIssue,
  publishUpdate,
  raiseIssue,
  requestOperation,
  sendMessage,
  submitProgram,
  submitUpdate,
} from '@parley/programs';
import type { Cast } from './cast';
import { strikeForceGroupIds } from './launch-program';
import { rules, type Assets } from './maison-verte-programs';
import { euros, type Stage } from './stage';

/** The shop's second version goes through review and is announced. */
export async function updateShop({ as }: Stage, cast: Cast, programId: string) {
  const team = as(cast.assetManager);
  const { id, revision } = await draftUpdate(team, programId);
  await editUpdate(team, id, revision, {
    mission:
      "Try to read or change another customer's orders, to pay less than the price shown, or to spend a gift card twice.",
    otherInformation: 'Gift cards that start with `TEST-` are never charged. Ask us for more.',
  });
  const submitted = await submitUpdate(team, id, {
    changelog: 'Gift cards have arrived in the shop, and we would like them tested before Easter.',
    isInChangelog: true,
    notifiesResearchers: false,
  });
  await approveVersion(as(cast.admin), id, submitted.revision);
  await publishUpdate(team, id);
}

export async function runShop({ as }: Stage, cast: Cast, programId: string) {
  const blocked = await raiseIssue(as(cast.researcher), programId, {
    subject: 'BROKEN_ASSET',
    message: 'The API answers 403 to every request, even with the X-Bounty header.',
  });
  await handleIssue(as(cast.analyst), blocked.id, 'SOLVED');
  await sendMessage(as(cast.assetManager), programId, {
    subject: 'The API is reachable again',
    message:
      'A firewall rule ignored the X-Bounty header for an hour. It is fixed. Sorry for the lost time.',
  });
  await raiseIssue(as(cast.nullroute), programId, {
    subject: 'UNCLEAR_SCOPE',
    message: 'Product pictures come from img.maisonverte.test. May we test that host?',
  });
}

/** A program and an operation that still wait for an admin when the story ends. */
export async function fillQueues({ as }: Stage, cast: Cast, { android }: Assets) {
  const team = as(cast.assetManager);
  const { id, organizationId } = await createProgram(team, {
    assetId: android.id,
    type: 'BUG_BOUNTY',
    content: {
      name: 'Loyalty App',
      description: `Our Android app holds the loyalty card, whose points are worth money.\n\n${rules}`,
      targetTypes: ['MOBILE_APP'],
      targets: ['test.maisonverte.shop'],
      lowReward: euros(100),
      mediumReward: euros(450),
      highReward: euros(1_500),
      criticalReward: euros(3_000),
      groupIds: await strikeForceGroupIds(team, android.organizationId, 'OPEN'),
    },
  });
  await submitProgram(team, id);
  await requestOperation(as(cast.owner), organizationId, {
    kind: 'LIVE_HACKING_EVENT',
    message:
      'Two days in Nantes in April, with a dozen researchers, on our watering controller. Our budget is €30,000.',
  });
}
