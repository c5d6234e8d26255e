// The everyday reports of a year and a half, which go on behind the story's own.

import { hours, later } from '@parley/kit';
import type { Cast } from '../cast';
import { admit } from '../launch-program';
import { verifyPayee, type BankAccounts } from '../money';
import type { Account } from '../open-account';
import { welcomeResearcher } from '../profiles';
import type { Plot, Stage } from '../stage';
import { chanceFrom } from './chance';
import { castReporters, otherReporters, payeeOf, type Reporter } from './reporters';
import { planReports, type PlannedReport } from './plan-reports';
import { plannedPrograms, type PlannedProgram } from './programs';
import { lifeOf } from './report-life';
import { keepFunded, payOutRegularly, type Earning } from './treasury';
import { lifeOfWorkspace, workspaces, type OnlineProgram } from './workspaces';

interface Opening {
  cast: Cast;
  accounts: BankAccounts;
  bounty: { id: string; organizationId: string };
  vdp: { id: string };
  /** When the story's own reports begin. */
  storyStart: Date;
}

/** Puts the whole history on the stage's agenda, on the day that Maison Verte opens its programs. */
export async function scheduleHistory(stage: Stage, opening: Opening) {
  const { cast, accounts, bounty, vdp, storyStart } = opening;
  const { schedule, daysAgo } = stage;

  const provideFor = keepFunded(stage, cast, bounty.organizationId, 'EUR');
  await provideFor(0);
  const team = { reviewer: cast.analyst, payer: cast.assetManager, provideFor };
  const online = new Map<PlannedProgram, OnlineProgram>([
    [plannedPrograms.shop, { programId: bounty.id, ...team }],
    [plannedPrograms.disclosure, { programId: vdp.id, ...team }],
  ]);
  for (const workspace of workspaces) {
    const life = lifeOfWorkspace(stage, cast, bounty.organizationId, workspace, online);
    schedule(daysAgo(workspace.programs[0].planned.opened + 6), life);
  }

  const people = new Map<Reporter, Account>();
  const payees = new Map<Reporter, Pick<Earning, 'bankAccountId' | 'keptFrom'>>();
  for (const name of ['researcher', 'nullroute', 'zoe'] as const) {
    people.set(castReporters[name], cast[name]);
    payees.set(castReporters[name], { bankAccountId: accounts[name], keptFrom: storyStart });
  }
  const at = (time: Date, act: () => Promise<unknown>) => schedule(time, once(act));
  for (const [number, reporter] of otherReporters.entries()) {
    at(daysAgo(reporter.habits.joined), async () => {
      const account = await welcomeResearcher(stage, cast, reporter);
      people.set(reporter, account);
      if (reporter.strikeForce !== 'member') return;
      const bankAccountId = await verifyPayee(stage, cast, account, payeeOf(reporter, number));
      payees.set(reporter, { bankAccountId });
    });
  }

  const reports = planReports();
  for (const { program, author } of firstBounties(reports)) {
    at(later(daysAgo(Math.min(program.opened, author.habits.joined)), hours(5)), () => {
      const { programId, payer } = known(online, program);
      return admit(stage, payer, programId, known(people, author));
    });
  }

  const earnings = new Set<Earning>();
  // The last round is settled a week ago, before the story leaves a payout for the admin.
  schedule(daysAgo(497), payOutRegularly(stage, cast.admin, earnings));

  const ids = new Map<PlannedReport, string>();
  async function* play(report: PlannedReport, number: number): Plot {
    const [program, author] = [known(online, report.program), known(people, report.author)];
    const { currency } = report.program;
    async function provideAndNote(amount: number) {
      await program.provideFor(amount);
      const paidAt = stage.platform.clock.now();
      earnings.add({ ...known(payees, report.author), payee: author, currency, paidAt });
    }
    const setting = { ...program, provideFor: provideAndNote, author, ids };
    yield* lifeOf(stage, report, setting, chanceFrom(number));
  }
  for (const [number, report] of reports.entries()) {
    schedule(daysAgo(report.daysAgo), play(report, number));
  }

  const named = new Map(otherReporters.map((reporter) => [reporter.username, reporter]));
  return { reporter: (username: string) => known(people, known(named, username)) };
}

/** Each researcher's first report to each bug bounty. The cast was invited to the shop at its launch. */
const firstBounties = (reports: PlannedReport[]) =>
  reports.filter(
    (report) =>
      report.program.rewards &&
      !(report.author.isInCast && report.program === plannedPrograms.shop) &&
      report ===
        reports.find((one) => one.program === report.program && one.author === report.author),
  );

async function* once(act: () => Promise<unknown>): Plot {
  yield 0;
  await act();
}

function known<Key, Value>(values: Map<Key, Value>, key: Key) {
  const value = values.get(key);
  if (!value) throw new Error('The history needs a program or a researcher that is yet to come.');
  return value;
}
