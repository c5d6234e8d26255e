import { contains, type Context } from '@parley/kit';
import type { UserKind } from '@parley/schema';
import { and, eq, exists, inArray, ne, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { reports } from '../report/report.table';
import { passageFields, passages, type PassageField } from './passage.table';
import { termsOf } from './terms';

const searchedFields: Record<UserKind, readonly PassageField[]> = {
  CUSTOMER: passageFields,
  RESEARCHER: ['NUMBER', 'TITLE', 'TARGET', 'ABSTRACT', 'POC', 'REMEDIATION', 'COMMENT'],
  // Guess by guess, an admin's search would read a text and leave no trace in the audit log.
  ADMIN: ['NUMBER', 'TITLE'],
};

/** What a term scores by being found there. A number outweighs every other term together. */
const weights: Record<PassageField, number> = {
  NUMBER: 1000,
  TITLE: 8,
  ALIAS: 8,
  TARGET: 4,
  ABSTRACT: 2,
  POC: 2,
  REMEDIATION: 2,
  COMMENT: 1,
  NOTE: 1,
};

const weightOfPassage = sql`case ${passages.field} ${sql.join(
  passageFields.map((field) => sql`when ${field} then ${weights[field]}::integer`),
  sql` `,
)} end`;

/** A text as searches compare it. The SQL functions are those that fill `passages`. */
export const folded = (text: SQLWrapper | string) => sql`reports.fold(${text})`;

/** The condition and the score of a search, over what this kind of user may search. */
export function searchReports({ db }: Context, kind: UserKind, search: string) {
  const terms = termsOf(search);
  if (terms.length === 0) return undefined;

  const isSearched = and(
    eq(passages.reportId, reports.id),
    inArray(passages.field, searchedFields[kind]),
  );

  function finds(term: string) {
    const holders = db
      .select({ id: passages.reportId })
      .from(passages)
      .where(and(isSearched, passageHolds(term)));
    return or(exists(holders), kind === 'RESEARCHER' ? draftHolds(term) : undefined);
  }

  // Words that stand together, as they were typed, count for one more.
  const scored = terms.length > 1 ? [...terms, terms.join(' ')] : terms;
  const scores = scored.map(
    (term) => sql`coalesce(max(${weightOfPassage}) filter (where ${passageHolds(term)}), 0)`,
  );
  return {
    condition: and(...terms.map(finds)),
    relevance: sql`select ${sql.join(scores, sql` + `)} from ${passages} where ${isSearched}`,
  };
}

/** The index finds the passages with a term's words, and their text settles order and punctuation. */
function passageHolds(term: string): SQL | undefined {
  const query = sql`reports.query_of(${term})`;
  const isOneIndexedWord = /^[a-z\d]{1,32}$/i.test(term);
  return and(
    sql`(${query} is null or ${passages.words} @@ ${query})`,
    isOneIndexedWord ? undefined : sql`strpos(${passages.text}, ${folded(term)}) > 0`,
    // The start of a word finds the word, but 4 is not the start of report 42.
    or(ne(passages.field, 'NUMBER'), eq(passages.text, term.replace(/^#?/, '#'))),
  );
}

/** A draft's long texts have no passage. One researcher's are few enough to be read instead. */
function draftHolds(term: string) {
  const { status, abstract, poc, remediation } = reports;
  const texts = [abstract, poc, remediation];
  return and(eq(status, 'DRAFT'), or(...texts.map((text) => contains(text, term))));
}
