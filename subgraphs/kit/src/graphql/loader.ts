import DataLoader from 'dataloader';
import type { Context } from '../context';

type Fetch<Row> = (ctx: Context, ids: string[]) => PromiseLike<Row[]>;

/**
 * Loads the rows that belong to an id, with one statement for all the ids that a request asks for
 * together. Nothing is cached: a mutation or a sign-in earlier in the request can't leave it stale.
 */
export function listLoader<Row>(fetch: Fetch<Row>, idOf: (row: Row) => string) {
  const loaders = new WeakMap<Context, DataLoader<string, Row[]>>();

  async function loadBatch(ctx: Context, ids: readonly string[]) {
    const groups = new Map(ids.map((id): [string, Row[]] => [id, []]));
    for (const row of await fetch(ctx, [...groups.keys()])) groups.get(idOf(row))?.push(row);
    return ids.map((id) => groups.get(id) ?? []);
  }

  return (ctx: Context, id: string): Promise<Row[]> => {
    const batch =
      loaders.get(ctx) ?? new DataLoader((ids) => loadBatch(ctx, ids), { cache: false });
    loaders.set(ctx, batch);
    return batch.load(id);
  };
}

/** Loads the row with an id, or null, batched in the same way. */
export function loader<Row extends { id: string }>(fetch: Fetch<Row>) {
  const load = listLoader(fetch, (row) => row.id);
  return async (ctx: Context, id: string): Promise<Row | null> => (await load(ctx, id))[0] ?? null;
}
