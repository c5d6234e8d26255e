// What becomes of some of the story's reports after their verdict.

import { days, hours, minutes } from '@parley/kit';
import { outdateIdentity } from '@parley/payments';
import {
  acceptCollaboration,
  acceptReport,
  announceFix,
  answerDoubleCheck,
  assignReport,
  collaboratorsOf,
  deferReward,
  editComment,
  inviteCollaborator,
  markFixed,
  postComment,
  postNote,
  rateReport,
  rejectReport,
  renameReport,
  requestDoubleCheck,
  requestMediation,
  resolveMediation,
  reviewCvss,
} from '@parley/reports';
import type { Cast } from './cast';
import { findings } from './findings';
import { reporting } from './reporting';
import { euros, type Stage } from './stage';

/** Four days, in which a first fix falls short, a second holds, and both sides rate. */
export async function fixInvoices({ as, wait }: Stage, cast: Cast, id: string) {
  const [analyst, developer, researcher] = [
    as(cast.analyst),
    as(cast.developer),
    as(cast.researcher),
  ];
  await assignReport(analyst, id, cast.developer.id);
  await postNote(
    analyst,
    id,
    'The access logs of the last 90 days show no run of invoice numbers but the researcher’s.',
  );
  await wait(days(1));
  await announceFix(developer, id, 'In production since 10:20.');
  await requestDoubleCheck(analyst, id, 'The fix is live. Could you try again?');
  await wait(days(1));
  await answerDoubleCheck(
    researcher,
    id,
    false,
    'Invoices now answer 404, but credit notes are still open.',
  );
  await wait(days(1));
  await requestDoubleCheck(
    analyst,
    id,
    'Credit notes are served by another service, which we had not deployed.',
  );
  await wait(hours(20));
  await answerDoubleCheck(researcher, id, true);
  await wait(hours(4));
  await markFixed(analyst, id);
  await rateReport(analyst, id, { score: 5, skills: ['EXPERTISE', 'COURTESY', 'REACTIVITY'] });
  await rateReport(researcher, id, { score: 4, skills: ['REACTIVITY', 'PROFESSIONALISM'] });
}

/** Three days, in which an admin upholds a rejection. */
export async function disputeHeader({ as, wait }: Stage, cast: Cast, id: string) {
  const mediation = await requestMediation(as(cast.nullroute), id, {
    subject: 'REPORT_QUALIFICATION',
    context:
      'The header tells an attacker which exploits to try first. I think that this is worth a low.',
  });
  await wait(days(3));
  await resolveMediation(as(cast.admin), mediation.id, {
    outcome:
      'The verdict stands. The header gives no version, and the program says that a header alone does not qualify.',
  });
}

/** Four days, in which a second researcher finds the injection before it is fixed. */
export async function findSearchAgain(
  stage: Stage,
  cast: Cast,
  program: { id: string },
  id: string,
) {
  const analyst = stage.as(cast.analyst);
  await renameReport(analyst, id, 'SHOP-2291 SQL injection in the product search');
  await assignReport(analyst, id, cast.developer.id);
  await stage.wait(days(2));
  const again = await reporting(stage).submit(cast.zoe, program, findings.searchAgain);
  await stage.wait(hours(3));
  await rejectReport(analyst, again, 'DUPLICATE', {
    original: { reportId: id },
    message: 'Bien vu, mais un autre chercheur l’a signalée deux jours avant vous.',
  });
  await stage.wait(hours(45));
}

export async function shareReport({ as }: Stage, cast: Cast, id: string) {
  await inviteCollaborator(as(cast.zoe), id, { username: cast.researcher.username, share: 30 });
  for (const invitation of await collaboratorsOf(as(cast.zoe), id)) {
    await acceptCollaboration(as(cast.researcher), invitation.id);
  }
}

/** One day, in which the team raises a severity, and must wait to pay for it. */
export async function deferGiftCards(stage: Stage, cast: Cast, program: { id: string }) {
  const { as, wait } = stage;
  const id = await reporting(stage).submit(cast.nullroute, program, findings.giftCards);
  await wait(hours(5));
  const comment = await postComment(as(cast.nullroute), id, 'About one code in 9,000 is live.');
  await wait(minutes(10));
  await editComment(
    as(cast.nullroute),
    comment.id,
    'About one code in 900 is live, among the `TEST-` cards.',
  );
  await wait(hours(18) + minutes(50));
  await reviewCvss(
    as(cast.analyst),
    id,
    findings.giftCards.cvssVector.replace('VI:N', 'VI:H'),
    'A code that has been found can be spent too.',
  );
  await acceptReport(as(cast.analyst), id, 'TO_FIX');

  await outdateIdentity(as(cast.admin), cast.nullroute.id, 'Your identity card has expired.');
  await deferReward(as(cast.assetManager), {
    reportId: id,
    amount: euros(600),
    reason: '',
    idempotencyKey: id,
  });
}
