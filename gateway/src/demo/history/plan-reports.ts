// Who reports what and when, and what the team makes of it. Times are in days.

import type { AcceptReason, ReportDraft } from '@parley/schema';
import { chanceFrom, type Chance } from './chance';
import { createStock, type Finding, type Stock } from './flaws';
import { reporters, type Reporter } from './reporters';
import { plannedPrograms, type PlannedProgram } from './programs';

export interface PlannedReport {
  program: PlannedProgram;
  author: Reporter;
  daysAgo: number;
  finding: Finding;
  text: ReportDraft;
  verdict: AcceptReason | 'DUPLICATE' | 'NOT_A_BUG' | 'OUT_OF_SCOPE';
  original?: PlannedReport;
  delays: { isInBacklog: boolean; review: number; reward: number; fix: number };
}

const seed = 1;

/** The story's own researchers are paid for nothing later, so that it alone fills their wallets. */
const lastBountyOfCast = 150;

/** In the order in which they are submitted. */
export function planReports() {
  const chance = chanceFrom(seed);
  const stock = createStock(chance);
  const arrivals = Object.values<PlannedProgram>(plannedPrograms)
    .flatMap((program) => arrivalsAt(program, chance))
    .sort((one, other) => other.daysAgo - one.daysAgo);

  const reports: PlannedReport[] = [];
  for (const { program, daysAgo } of arrivals) {
    const present = reporters.filter((reporter) => takesPart(reporter, program, daysAgo));
    // The Strike Force has paid work to do, and mostly leaves disclosure programs to the others.
    const author = chance.pick(present, ({ habits, strikeForce }) =>
      program.rewards || strikeForce === 'member' ? habits.activity : habits.activity * 6,
    );
    const arrival = { program, author, daysAgo };
    const content = chooseContent(arrival, reports, stock, chance);
    reports.push({ ...arrival, ...content, delays: delaysOf(arrival, content.finding, chance) });
  }
  return reports;
}

/** None in the last day, which belongs to the story. */
function arrivalsAt(program: PlannedProgram, chance: Chance) {
  const first = program.opened - 1;
  const month = (first - 1) / program.reportsByMonth.length;
  return program.reportsByMonth.flatMap((count, index) =>
    Array.from({ length: count }, () => {
      // Everyone rushes to a program that has just opened.
      const within = index === 0 ? chance.fraction() ** 2 : chance.fraction();
      return { program, daysAgo: first - (index + within) * month };
    }),
  );
}

function takesPart(
  { habits, strikeForce, isInCast }: Reporter,
  program: PlannedProgram,
  daysAgo: number,
) {
  if (daysAgo > habits.joined - 1 || daysAgo < (habits.left ?? 0)) return false;
  if (!program.rewards) return true;
  if (isInCast) return program.currency === 'EUR' && daysAgo > lastBountyOfCast;
  return strikeForce === 'member';
}

type Arrival = Pick<PlannedReport, 'program' | 'author' | 'daysAgo'>;

function chooseContent(
  { program, author, daysAgo }: Arrival,
  earlier: PlannedReport[],
  stock: Stock,
  chance: Chance,
): Pick<PlannedReport, 'finding' | 'text' | 'verdict' | 'original'> {
  const speaksFrench = author.languages.includes('fr');
  const told = (finding: Finding) => ({ finding, text: stock.tell(finding, program.site) });
  const junk = () => {
    const finding = stock.junk(program.site);
    return { ...told(finding), verdict: finding.flaw.verdict ?? 'NOT_A_BUG' };
  };
  if (!chance.happens(author.habits.skill)) return junk();

  const stillOpen = earlier.filter(
    (report) =>
      report.program === program &&
      report.author !== author &&
      report.verdict === 'TO_FIX' &&
      report.daysAgo - daysAgo < report.delays.review + report.delays.fix &&
      (speaksFrench || report.finding.theme !== 'french') &&
      stock.canRetell(report.finding),
  );
  // The more flaws wait for their fix, the likelier it is that two people find the same.
  if (chance.happens(Math.min(0.42, stillOpen.length * 0.17))) {
    const original = chance.pick(stillOpen);
    return { ...told(original.finding), verdict: 'DUPLICATE', original };
  }

  const themes = program.themes.filter((theme) => speaksFrench || theme !== 'french');
  const finding = stock.fresh(themes, program.site);
  if (!finding) return junk();
  const isLivedWith = chance.happens(finding.isMinor ? 0.35 : 0.04);
  return { ...told(finding), verdict: isLivedWith ? 'WONT_FIX' : 'TO_FIX' };
}

function delaysOf({ program, daysAgo }: Arrival, finding: Finding, chance: Chance) {
  // A team is twice as quick after ten months, and drops everything for a grave flaw.
  const pace = program.slowness * 0.5 ** ((program.opened - daysAgo) / 300);
  const urgency = finding.isGrave ? 0.3 : 1;
  const isInBacklog = daysAgo < 24 && !finding.isGrave && chance.happens(0.6);
  return {
    isInBacklog,
    review: isInBacklog ? daysAgo : chance.delay(4 * pace * urgency, 25),
    reward: chance.delay(4 * pace, 20),
    fix: chance.delay((finding.isMinor ? 70 : 36) * pace * urgency, Infinity),
  };
}
