import { loader } from '@parley/kit';
import { userFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';

export const loadUser = loader(({ db }, ids) =>
  db.select().from(userFacts).where(inArray(userFacts.id, ids)),
);
