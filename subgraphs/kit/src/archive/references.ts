// Derived fields, which give a name with an id so that an archive reads without Parley.

import { organizationFacts, programFacts, userFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';
import type { Context } from '../context';
import { loader } from '../graphql/loader';

const referenceTo =
  (load: (ctx: Context, id: string) => Promise<object | null>) =>
  <Field extends string>(field: Field) =>
  (row: Record<NoInfer<Field>, string | null>, ctx: Context) => {
    const id = row[field];
    return id && load(ctx, id);
  };

export const personAt = referenceTo(
  loader(({ db }, ids) => {
    const { id, username } = userFacts;
    return db.select({ id, username }).from(userFacts).where(inArray(id, ids));
  }),
);

export const organizationAt = referenceTo(
  loader(({ db }, ids) => {
    const { id, name } = organizationFacts;
    return db.select({ id, name }).from(organizationFacts).where(inArray(id, ids));
  }),
);

export const programAt = referenceTo(
  loader(({ db }, ids) => {
    const { id, name } = programFacts;
    return db.select({ id, name }).from(programFacts).where(inArray(id, ids));
  }),
);
