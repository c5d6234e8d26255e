// The reports of the last days, which with the history's backlog fill Maison Verte's inbox.

import { days, hours, minutes } from '@parley/kit';
import {
  assignReport,
  banResearcher,
  labelReport,
  postComment,
  postNote,
  rejectReport,
  requestInformation,
  withdrawReport,
} from '@parley/reports';
import type { Cast } from './cast';
import { openAccount, type Account } from './open-account';
import { settleIn } from './platform';
import { queued, spam } from './queued-findings';
import { reporting } from './reporting';
import type { Plot, Stage } from './stage';
import type { Labels } from './triage-setup';

interface Setting {
  cast: Cast;
  bounty: { id: string };
  vdp: { id: string };
  labels: Labels;
  /** One of the history's researchers. */
  reporter: (username: string) => Account;
}

export function scheduleQueue(stage: Stage, { cast, bounty, vdp, labels, reporter }: Setting) {
  const { as, schedule, daysAgo } = stage;
  const { submit } = reporting(stage);
  const analyst = as(cast.analyst);
  const label = (id: string, labelId: string) =>
    labelReport(analyst, id, { addLabelIds: [labelId] });

  async function* spamUntilBanned(): Plot {
    const person = { username: 'bugs4cash', fullName: 'Max Sterling' };
    const spammer = await openAccount(stage, 'RESEARCHER', person);
    await settleIn(stage, spammer);
    for (const text of [spam.certificate, spam.wordPress]) {
      const id = await submit(spammer, vdp, text);
      yield hours(5);
      await rejectReport(analyst, id, 'SPAM');
    }
    await label(await submit(spammer, vdp, spam.bundle), labels.scanner);
    yield hours(2);
    await banResearcher(as(cast.assetManager), vdp.id, spammer.id, {
      reason: 'Three reports in a day about software that we don’t run, each asking for payment.',
      days: 90,
    });
  }

  async function* answerQuestion(): Plot {
    const author = reporter('baobab');
    const id = await submit(author, bounty, queued.deliveryFee);
    yield hours(6);
    await requestInformation(analyst, id, 'Was the order charged at that price, or only shown?');
    await label(id, labels.checkout);
    await assignReport(analyst, id, cast.analyst.id);
    yield hours(14);
    await postComment(as(author), id, 'Charged: order 771204, paid with a `TEST-` gift card.');
    yield days(5);
    await postNote(
      as(cast.developer),
      id,
      '@analyst I found order 771204, and its delivery is indeed at −€40. I would accept this one.',
    );
  }

  async function* withdraw(): Plot {
    const author = reporter('hookline');
    const id = await submit(author, bounty, queued.cachedAccount);
    yield minutes(50);
    await withdrawReport(as(author), id, 'My mistake: it was my own proxy that kept the page.');
  }

  async function* leaveQuestionOpen(): Plot {
    const id = await submit(cast.researcher, bounty, queued.deliveryPhotos);
    yield hours(19);
    await label(id, labels.personalData);
    await requestInformation(
      analyst,
      id,
      'The link in your report answers 403 for us. Could you send a fresh one, and tell us how long after the delivery you opened it?',
    );
  }

  async function* findAgain(): Plot {
    await submit(reporter('lutra'), bounty, queued.reviewsAgain);
    yield hours(9);
    await submit(reporter('tamarack'), bounty, queued.couponAgain);
  }

  schedule(daysAgo(8.4), answerQuestion());
  schedule(daysAgo(5.2), withdraw());
  schedule(daysAgo(3.7), leaveQuestionOpen());
  schedule(daysAgo(3.1), spamUntilBanned());
  schedule(daysAgo(1.5), findAgain());
}
