// Figures are measured when a query asks for them, with one statement for all the steps of a topic.

import { only, type Context } from '@parley/kit';
import { inArray, max, sql } from 'drizzle-orm';
import { rollups } from '../rollup/rollup.table';
import { summarize, type Piece } from '../rollup/summarize';
import { spendingTopics, stages, submissions, vulnerabilities, type Topic } from '../rollup/topics';
import { asDurations, asReportFigures, asSpending, asVulnerabilityCounts } from './read-summaries';
import type { Selection } from './selection';
import type { Span } from './span';

/** Gives the measures of any of the steps and organizations. One that has no rows gets zeros. */
export function measure(ctx: Context, selection: Selection, steps: Span[]) {
  const loaded = new Map<Topic, Promise<Piece[]>>();
  function load(topic: Topic) {
    const pieces = loaded.get(topic) ?? Promise.resolve(summarize(ctx, topic, selection, steps));
    loaded.set(topic, pieces);
    return pieces;
  }

  return (isCounted: (piece: Piece) => boolean) => {
    const piecesOf = async (topic: Topic) => (await load(topic)).filter(isCounted);
    const timed = (stage: Topic) => async () => asDurations(await piecesOf(stage));

    // GraphQL calls each of these only if the client asks for it.
    return {
      reports: async () => asReportFigures(await piecesOf(submissions)),
      vulnerabilities: async () => asVulnerabilityCounts(await piecesOf(vulnerabilities)),
      times: {
        triage: timed(stages.triage),
        payment: timed(stages.payment),
        resolution: timed(stages.resolution),
      },
      spending: async () => {
        const byCurrency = spendingTopics.map(async (topic) => {
          const pieces = await piecesOf(topic);
          return pieces.length > 0 ? [asSpending(topic.currency, pieces)] : [];
        });
        return (await Promise.all(byCurrency)).flat();
      },
    };
  };
}

export type Measures = ReturnType<ReturnType<typeof measure>>;

/** A VOC's total and those of its workspaces come from the same statements. */
const wholes = new WeakMap<Selection, ReturnType<typeof measure>>();

export function measureWhole(ctx: Context, selection: Selection, organizationId?: string) {
  const measures = wholes.get(selection) ?? measure(ctx, selection, [selection.span]);
  wholes.set(selection, measures);
  return {
    span: selection.span,
    ...measures((piece) => !organizationId || piece.organizationId === organizationId),
  };
}

export async function topVulnerabilities(ctx: Context, selection: Selection, first: number) {
  return (await measureWhole(ctx, selection).vulnerabilities()).slice(0, first);
}

/** The first report or payment, and the last thing that happened, whatever the span. */
export async function activityOf({ db }: Context, { scope }: Selection) {
  const { topic, firstAt, lastAt } = rollups;
  const beginnings = [submissions, ...spendingTopics].map(({ name }) => name);
  const first = sql`min(${firstAt}) filter (where ${inArray(topic, beginnings)})`;
  return only<Record<'first' | 'last', Date | null>>(
    await db
      .select({ first: first.mapWith(firstAt), last: max(lastAt) })
      .from(rollups)
      .where(scope(rollups)),
  );
}
