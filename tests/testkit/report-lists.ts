const listing = `query ($filter: ReportFilter, $sort: ReportSort, $first: Int, $after: String) {
  reports(filter: $filter, sort: $sort, first: $first, after: $after) {
    nodes { id }
    pageInfo { hasNextPage endCursor }
  }
}`;

/** The ids of a whole list, read `first` at a time. */
export async function listed(person, filter, { sort, first = 100 } = {}) {
  const ids = [];
  let page;
  do {
    page = await person.run(listing, { filter, sort, first, after: page?.pageInfo.endCursor });
    ids.push(...page.nodes.map(({ id }) => id));
  } while (page.pageInfo.hasNextPage);
  return ids;
}

/** As `{ all: 3, TO_REVIEW: 1, … }`. */
export async function counted(person, filter) {
  const { all, groups } = await person.run(
    'query ($filter: ReportFilter) { reportCounts(filter: $filter) { all groups { group count } } }',
    { filter },
  );
  return { all, ...Object.fromEntries(groups.map(({ group, count }) => [group, count])) };
}

/** Sends a mutation such as `reportBlock(id: $id, reason: "Waiting")` for a report. */
export const act = (person, id, mutation) =>
  person.run(`mutation ($id: ID!) { ${mutation} { id } }`, { id });

export const numberOf = async (person, id) =>
  (await person.run('query ($id: ID!) { report(id: $id) { number } }', { id })).number;

/** How many SQL statements some work takes, leaving out those of the job queue. */
export async function statementsOf(parley, work) {
  await parley.jobsDone();
  const start = parley.logs.length;
  await work();
  const statements = parley.logs.slice(start).map(({ statement }) => statement);
  return statements.filter((statement) => statement && !/workers|graphile/.test(statement));
}

/** The titles on a list's first page. */
export async function titlesListed(person, filter, sort) {
  const { nodes } = await person.run(listing.replace('nodes { id', 'nodes { title'), { filter, sort });
  return nodes.map(({ title }) => title);
}
