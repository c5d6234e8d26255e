// Every figure, counted in plain JavaScript from the rows of reports' and payments' own tables. It
// is written from the definitions in docs/dashboards.md, and uses no published view and none of voc.

import { sql } from 'drizzle-orm';
import { expect } from 'vitest';

export async function readRecords({ db }) {
  const rowsOf = async (table) =>
    (await db.select({ row: sql`to_json(t)::text` }).from(sql.raw(`${table} t`))).map(({ row }) =>
      JSON.parse(row),
    );
  const reports = (await rowsOf('reports.reports')).filter(({ status }) => status !== 'DRAFT');
  const paid = await rowsOf('payments.payments');
  const payments = paid.filter((payment) => !payment.reversed_at);
  const shares = await rowsOf('payments.shares');

  for (const payment of payments) {
    payment.report = reports.find(({ id }) => id === payment.report_id);
    payment.shares = shares.filter((share) => share.payment_id === payment.id);
    if (payment.kind === 'REWARD') payment.report.rewarded_at = payment.paid_at;
  }
  for (const report of reports) {
    const original = reports.find(({ id }) => id === report.duplicate_of_id);
    Object.assign(report, kudosOf(report, original));
  }
  const refills = await rowsOf('payments.refills');
  return { reports, payments, refills, deferrals: await rowsOf('reports.deferred_rewards') };
}

const isAccepted = (report) => ['TO_FIX', 'WONT_FIX'].includes(report?.acceptance);
const isRejected = ({ acceptance }) =>
  ['DUPLICATE', 'NOT_A_BUG', 'OUT_OF_SCOPE', 'INFORMATIVE', 'SPAM'].includes(acceptance);
const isFixed = ({ status, acceptance }) => status === 'CLOSED' && acceptance === 'TO_FIX';

function kudosOf(report, original) {
  const earned = (scale, { severity }) => ({
    kudos: scale[severity] ?? 0,
    earned_at: new Date(
      Math.max(...[report, original].map((one) => new Date(one?.reviewed_at ?? 0))),
    ),
  });
  if (isAccepted(report)) return earned({ CRITICAL: 40, HIGH: 20, MEDIUM: 10, LOW: 5 }, report);
  if (isAccepted(original)) return earned({ CRITICAL: 10, HIGH: 5 }, original);
  return earned(report.duplicate_reference ? { CRITICAL: 10, HIGH: 5 } : {}, report);
}

export const only = ({ reports, payments }, isKept) => ({
  reports: reports.filter(isKept),
  payments: payments.filter(isKept),
});

const inParis = new Intl.DateTimeFormat('sv-SE', { timeZone: 'Europe/Paris' });
const dayOf = (time) => inParis.format(new Date(time));
const dayAfter = (day) => new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);
const midnightOf = (day) =>
  ['+02:00', '+01:00']
    .map((offset) => new Date(`${day}T00:00${offset}`))
    .find((time) => dayOf(time) === day)
    .toISOString();

const spanOf = ({ from, to }) => ({
  from,
  to,
  since: from && midnightOf(from),
  before: midnightOf(dayAfter(to)),
});

/** The rows for which a column's moment is in some days. */
function dated(rows, column, days) {
  const { since, before } = spanOf(days);
  const isWithin = (time) => time >= new Date(since ?? 0) && time < new Date(before);
  return rows.filter((row) => row[column] && isWithin(new Date(row[column])));
}

const sum = (rows, column) => rows.reduce((total, row) => total + row[column], 0);
const distinct = (rows, column) => [...new Set(rows.map((row) => row[column]))].sort();
const about = (number) => (Number.isNaN(number) ? null : expect.closeTo(number, 4));
const byText = (one, other) => (one < other ? -1 : 1);

const severities = ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW', 'NONE'];
const bySeverity = (reports) =>
  Object.fromEntries(
    severities.map((level) => [
      level.toLowerCase(),
      reports.filter(({ severity }) => (severity ?? 'NONE') === level).length,
    ]),
  );

function countReports(all, days) {
  const reports = dated(all, 'submitted_at', days);
  const having = (column, pattern) => reports.filter((one) => pattern.test(one[column])).length;
  const [accepted, rejected] = [reports.filter(isAccepted), reports.filter(isRejected)];
  return {
    received: reports.length,
    researchers: distinct(reports, 'author_id').length,
    new: having('status', /^REVIEW_NEW$/),
    toReview: having('status', /^REVIEW_/),
    accepted: accepted.length,
    wontFix: having('acceptance', /^WONT_FIX$/),
    rejected: rejected.length,
    duplicates: having('acceptance', /^DUPLICATE$/),
    notABug: having('acceptance', /^NOT_A_BUG$/),
    outOfScope: having('acceptance', /^OUT_OF_SCOPE$/),
    informative: having('acceptance', /^INFORMATIVE$/),
    spam: having('acceptance', /^SPAM$/),
    dropped: having('acceptance', /^(WITHDRAWN|UNANSWERED)$/),
    rewarding: having('status', /^REWARDING$/),
    fixing: having('status', /^REMEDIATION_/),
    closed: having('status', /^CLOSED$/),
    fixed: reports.filter(isFixed).length,
    awaitingReward: having('status', /^REWARDING$/) + having('reward_status', /^DEFERRED$/),
    rewarded: reports.filter((report) => report.rewarded_at).length,
    relevance: about(accepted.length / reports.length),
    acceptanceRate: about(accepted.length / (accepted.length + rejected.length)),
    receivedBySeverity: bySeverity(reports),
    acceptedBySeverity: bySeverity(accepted),
    unfixedBySeverity: bySeverity(
      reports.filter((report) => report.acceptance === 'TO_FIX' && !report.closed_at),
    ),
  };
}

function durations(reports, start, end, days) {
  const seconds = dated(reports, end, days)
    .map((report) => (Date.parse(report[end]) - Date.parse(report[start])) / 1000)
    .sort((one, other) => one - other);
  function percentile(share) {
    const place = share * (seconds.length - 1);
    const [below, above] = [seconds[Math.floor(place)], seconds[Math.ceil(place)]];
    return below + (above - below) * (place % 1);
  }
  return {
    count: seconds.length,
    average: about(seconds.reduce((total, one) => total + one, 0) / seconds.length),
    median: about(percentile(0.5)),
    percentile90: about(percentile(0.9)),
  };
}

export const timesOf = ({ reports }, days) => ({
  triage: durations(reports, 'submitted_at', 'reviewed_at', days),
  payment: durations(reports, 'first_accepted_at', 'rewarded_at', days),
  resolution: durations(reports.filter(isFixed), 'submitted_at', 'closed_at', days),
});

const perCurrency = (rows, count) =>
  distinct(rows, 'currency').map((currency) =>
    count(
      rows.filter((row) => row.currency === currency),
      (amount) => ({ amount, currency }),
    ),
  );

function spendingOf(payments, money) {
  const rewards = payments.filter(({ report }) => report);
  const missions = payments.filter((payment) => payment.mission_id);
  const paidReportCount = distinct(rewards, 'report_id').length;
  return {
    currency: payments[0].currency,
    rewards: money(sum(rewards, 'amount')),
    missions: money(sum(missions, 'amount')),
    fees: money(sum(payments, 'fee')),
    vat: money(sum(payments, 'reward_vat') + sum(payments, 'fee_vat')),
    cost: money(sum(payments, 'total')),
    paidReportCount,
    averageReward: paidReportCount
      ? money(Math.round(sum(rewards, 'amount') / paidReportCount))
      : null,
  };
}

export const measuresOf = (records, days) => ({
  span: spanOf(days),
  reports: countReports(records.reports, days),
  vulnerabilities: commonestTypes(records, days, Infinity),
  times: timesOf(records, days),
  spending: perCurrency(dated(records.payments, 'paid_at', days), spendingOf),
});

const momentsOf = ({ reports, payments }) =>
  [...reports, ...payments]
    .flatMap((row) => [row.submitted_at, row.reviewed_at, row.closed_at, row.paid_at])
    .filter(Boolean)
    .map((time) => new Date(time).toISOString())
    .sort();

const beginsStep = {
  DAY: () => true,
  WEEK: (day) => new Date(day).getUTCDay() === 1,
  MONTH: (day) => day.endsWith('-01'),
};

function stepsOf(records, { from, to }, step) {
  const [firstMoment] = momentsOf(records);
  const steps = [];
  for (let day = from ?? (firstMoment && dayOf(firstMoment)); day <= to; day = dayAfter(day)) {
    if (steps.length === 0 || beginsStep[step](day)) steps.push({ from: day });
    steps.at(-1).to = day;
  }
  return steps;
}

function commonestTypes({ reports }, days, first) {
  const typed = dated(reports, 'submitted_at', days).filter(
    (report) => isAccepted(report) && report.vulnerability_type,
  );
  return distinct(typed, 'vulnerability_type')
    .map((code) => ({
      code,
      reportCount: typed.filter((one) => one.vulnerability_type === code).length,
    }))
    .sort((one, other) => other.reportCount - one.reportCount)
    .slice(0, first);
}

export const figuresOf = (records, days, step) => ({
  total: measuresOf(records, days),
  overTime: stepsOf(records, days, step).map((piece) => measuresOf(records, piece)),
  topVulnerabilities: commonestTypes(records, days, 5),
  lastActivityAt: momentsOf(records).at(-1) ?? null,
});

/** `records` are those of the programs that pay in the wallet's currency, if one is chosen. */
export function ownFiguresOf(records, { id }, days) {
  const reports = records.reports.filter((report) => report.author_id === id);
  const payments = records.payments.flatMap((payment) =>
    payment.shares
      .filter((share) => share.researcher_id === id)
      .map(({ amount }) => ({ ...payment, amount })),
  );
  const earned = dated(payments, 'paid_at', days);
  return {
    span: spanOf(days),
    reports: countReports(reports, days),
    programCount: distinct(reports, 'program_id').length,
    topVulnerabilities: commonestTypes({ reports }, days, 3),
    earnings: perCurrency(earned, (shares, money) => money(sum(shares, 'amount'))),
    averageRewards: severities.flatMap((severity) =>
      perCurrency(
        earned.filter(({ report }) => report?.severity === severity),
        (shares, money) => {
          const count = distinct(shares, 'report_id').length;
          return {
            severity,
            reportCount: count,
            amount: money(Math.round(sum(shares, 'amount') / count)),
          };
        },
      ),
    ),
    kudosByMonth: stepsOf({ reports, payments }, days, 'MONTH').map((month) => ({
      span: spanOf(month),
      kudos: sum(dated(reports, 'earned_at', month), 'kudos'),
    })),
  };
}

export function rankingOf({ reports }, researchers, days) {
  const earning = dated(reports, 'earned_at', days).filter(({ kudos }) => kudos > 0);
  const scores = researchers
    .map(({ id, username }) => {
      const theirs = earning.filter((report) => report.author_id === id);
      return {
        username,
        kudos: sum(theirs, 'kudos'),
        acceptedReportCount: theirs.filter(isAccepted).length,
      };
    })
    .filter(({ kudos }) => kudos > 0)
    .sort((one, other) => other.kudos - one.kudos || byText(one.username, other.username));
  return scores.map((score) => ({
    ...score,
    rank: 1 + scores.filter(({ kudos }) => kudos > score.kudos).length,
  }));
}

export function walletsOf({ refills, payments }, { id }, days) {
  const received = refills.filter((refill) => refill.organization_id === id);
  return perCurrency(received, (theirs, money) => {
    const spent = payments.filter(
      (payment) => payment.organization_id === id && payment.currency === theirs[0].currency,
    );
    return {
      workspace: { id },
      balance: money(sum(theirs, 'received_amount') - sum(spent, 'total')),
      refilled: money(sum(dated(theirs, 'closed_at', days), 'received_amount')),
    };
  });
}
