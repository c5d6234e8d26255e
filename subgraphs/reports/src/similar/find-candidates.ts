import { programsWith, teamReports, type Context } from '@parley/kit';
import { programFacts } from '@parley/schema/views';
import { and, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { reports, type ReportRow } from '../report/report.table';
import { keyOfTarget, keyOfTerm, keyTermsOf, unpack } from './fingerprint';
import { fingerprints } from './fingerprint.table';
import type { Candidate } from './rank';
import type { Term } from './terms';

/** These are always compared, and show which terms are common. */
const latestCount = 200;

/** Older reports are looked up by the terms that at most this many of the latest have. */
const mostLatestHolders = 10;
const mostLookUps = 50;
const holdersPerLookUp = 200;
const olderCount = 100;

/**
 * A bounded number of the organization's earlier reports. Each step reads only what the viewer
 * sees, so a hidden report can't even change a score.
 */
export async function findCandidates(ctx: Context, report: ReportRow, terms: Term[]) {
  const programIds = await visiblePrograms(ctx, report.organizationId);
  const latest = await load(ctx, programIds, latestBefore(report, programIds));
  const oldest = latest.at(-1);
  if (!oldest || latest.length < latestCount) return latest;

  const keys = [
    keyOfTarget(report.organizationId, report.scopeUrl),
    ...rarest(terms, latest).map((term) => keyOfTerm(report.organizationId, term)),
  ];
  return [...latest, ...(await load(ctx, programIds, holdersBefore(oldest, programIds, keys)))];
}

async function visiblePrograms(ctx: Context, organizationId: string) {
  const programs = await ctx.db
    .select({ id: programFacts.id })
    .from(programFacts)
    .where(
      and(
        eq(programFacts.organizationId, organizationId),
        inArray(programFacts.id, programsWith(ctx, 'report:view')),
      ),
    );
  return programs.map(({ id }) => id);
}

function rarest(terms: Term[], latest: Candidate[]) {
  const keyTerms = keyTermsOf(terms).map((term) => ({ term, holders: 0 }));
  const byHash = new Map(keyTerms.map((counted) => [counted.term.hash, counted]));
  for (const { fingerprint } of latest) {
    for (const { hash } of fingerprint) {
      const counted = byHash.get(hash);
      if (counted) counted.holders += 1;
    }
  }
  return keyTerms
    .filter(({ holders }) => holders <= mostLatestHolders)
    .sort((one, other) => other.term.weight - one.term.weight || one.holders - other.holders)
    .slice(0, mostLookUps)
    .map(({ term }) => term);
}

type Moment = Pick<ReportRow, 'submittedAt' | 'number'>;

const before = ({ submittedAt, number }: Moment) =>
  sql`(submitted_at, number) < (${submittedAt?.toISOString()}::timestamptz, ${number}::integer)`;

/** One value however long the list is, so that the statement is prepared once. */
const arrayOf = (values: (string | number)[]) => `{${values.join()}}`;

const latestBefore = (moment: Moment, programIds: string[]) => sql`
  select report_id from unnest(${arrayOf(programIds)}::text[]) as program, lateral (
    select report_id, submitted_at, number from ${fingerprints}
    where program_id = program and ${before(moment)}
    order by submitted_at desc, number desc limit ${latestCount}
  ) as latest
  order by submitted_at desc, number desc limit ${latestCount}`;

/**
 * The reports with the most and the rarest of these keys. Without `materialized`, the limit would
 * tempt the planner into a scan, which for a rare key reads the whole table.
 */
const holdersBefore = (moment: Moment, programIds: string[], keys: number[]) => sql`
  select report_id from unnest(${arrayOf(keys)}::integer[]) as key, lateral (
    with holders as materialized (
      select report_id, program_id, submitted_at, number from ${fingerprints} where keys @> array[key]
    )
    select report_id, count(*) over () as holders from (
      select report_id from holders
      where program_id = any(${arrayOf(programIds)}::text[]) and ${before(moment)}
      limit ${holdersPerLookUp}
    ) as seen
  ) as found
  group by report_id
  order by sum(ln(1 + ${holdersPerLookUp}::float / holders)) desc, report_id limit ${olderCount}`;

/** The latest first. */
async function load(ctx: Context, programIds: string[], ids: SQL) {
  const { id, submittedAt, number, title, scopeUrl, cweId, vulnerabilityType, duplicateOfId } =
    reports;
  const rows = await ctx.db
    .select({
      ...{ id, submittedAt, number, title, scopeUrl, cweId, vulnerabilityType, duplicateOfId },
      acceptance: reports.acceptance,
      terms: fingerprints.terms,
    })
    .from(reports)
    .innerJoin(fingerprints, eq(fingerprints.reportId, id))
    .where(and(sql`${id} = any(array(${ids}))`, teamReports(ctx, reports, programIds)))
    .orderBy(desc(submittedAt), desc(number));
  return rows.map(({ terms, ...row }) => ({ ...row, fingerprint: terms ? unpack(terms) : [] }));
}
