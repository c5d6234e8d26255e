import { days, hours } from '@parley/kit';
import {
  acceptReport,
  answerDoubleCheck,
  markFixed,
  payBonus,
  postComment,
  rateReport,
  rejectReport,
  requestDoubleCheck,
  requestInformation,
  resetReport,
  skipReward,
  startReview,
  withdrawReport,
} from '@parley/reports';
import { ratingSkills, rewardFor } from '@parley/schema';
import type { Account } from '../open-account';
import { reporting } from '../reporting';
import type { Plot, Stage } from '../stage';
import type { Chance } from './chance';
import type { PlannedReport } from './plan-reports';
import { remarksIn } from './remarks';

/** A planned report's people and program, which exist by the time that it is submitted. */
export interface Setting {
  programId: string;
  author: Account;
  reviewer: Account;
  payer: Account;
  /** To call before the organization pays the author that much. */
  provideFor: (amount: number) => Promise<void>;
  /** Of the reports that have been submitted so far. */
  ids: Map<PlannedReport, string>;
}

/** From a report's submission to its closing, or as far as it gets by today. */
export async function* lifeOf(
  stage: Stage,
  plan: PlannedReport,
  { programId, payer, provideFor, ids, ...people }: Setting,
  chance: Chance,
): Plot {
  const { verdict, delays, finding, program } = plan;
  const [author, reviewer] = [stage.as(people.author), stage.as(people.reviewer)];
  const remarks = remarksIn(finding.theme === 'french');
  const { submit, reward } = reporting(stage);

  const id = await submit(people.author, { id: programId }, plan.text);
  ids.set(plan, id);
  yield* review();

  if (verdict === 'NOT_A_BUG') {
    await dismiss();
    return;
  }
  const message = chance.pick(remarks[verdict]);
  if (verdict !== 'TO_FIX' && verdict !== 'WONT_FIX') {
    const original = plan.original && { reportId: ids.get(plan.original) };
    await rejectReport(reviewer, id, verdict, { message, original });
    return;
  }
  await acceptReport(reviewer, id, verdict, message);
  if (chance.happens(0.04)) {
    yield hours(20);
    await resetReport(reviewer, id, chance.pick(remarks.reset));
    yield days(2);
    await acceptReport(reviewer, id, verdict);
  }
  if (program.rewards) yield* pay(program.rewards);
  if (verdict === 'TO_FIX') yield* fix();

  async function* review(): Plot {
    const third = days(delays.review) / 3;
    if (delays.isInBacklog && verdict === 'TO_FIX') {
      yield third / 3;
      await postComment(reviewer, id, chance.pick(remarks.acknowledgement));
      yield 3 * third;
      return;
    }

    yield third;
    if (delays.review > 5 && chance.happens(0.15)) await startReview(reviewer, id);
    if (finding.theme === 'junk' || chance.happens(0.85)) {
      yield 2 * third;
      return;
    }

    const [question, answer] = chance.pick(remarks.questions);
    await requestInformation(reviewer, id, question);
    yield third;
    await postComment(author, id, answer);
    yield third;
  }

  function dismiss() {
    if (plan.author.habits.skill < 0.3 && chance.happens(0.4)) {
      return rejectReport(reviewer, id, 'SPAM');
    }
    if (chance.happens(0.08)) return withdrawReport(author, id, chance.pick(remarks.WITHDRAWN));
    const reason = chance.happens(0.25) ? 'INFORMATIVE' : 'NOT_A_BUG';
    return rejectReport(reviewer, id, reason, { message: chance.pick(remarks[reason]) });
  }

  async function* pay([low, medium, high, critical]: NonNullable<typeof program.rewards>): Plot {
    yield days(delays.reward);
    if (verdict === 'WONT_FIX') {
      await skipReward(stage.as(payer), id);
      return;
    }
    const amount = 100 * (rewardFor(finding.severity, { low, medium, high, critical }) ?? low);
    await provideFor(amount);
    await reward(payer, id, amount);
    if (!chance.happens(finding.isGrave ? 0.3 : 0.04)) return;

    yield hours(3);
    const bonus = { reportId: id, amount: 100 * medium, reason: chance.pick(remarks.bonus) };
    await provideFor(bonus.amount);
    await payBonus(stage.as(payer), { ...bonus, idempotencyKey: id });
  }

  async function* fix(): Plot {
    yield days(delays.fix);
    if (chance.happens(finding.isGrave ? 0.5 : 0.06)) {
      await requestDoubleCheck(reviewer, id, chance.pick(remarks.doubleCheck));
      yield days(chance.delay(1, 10));
      await answerDoubleCheck(author, id, true);
      yield days(chance.delay(0.5, 5));
    }
    await markFixed(reviewer, id);
    if (!chance.happens(0.2)) return;

    const rating = (scores: number[]) => ({
      score: chance.pick(scores),
      skills: [chance.pick(ratingSkills)],
    });
    await rateReport(reviewer, id, rating([4, 5, 5]));
    yield hours(9);
    await rateReport(author, id, rating(delays.review > 7 ? [2, 3] : [4, 4, 5]));
  }
}
