import { publish } from '@parley/kit';
import { userFacts } from '@parley/schema/views';
import { users } from './user.table';

export const userViews = [
  publish(userFacts, (query) => query.select({ id: users.id, kind: users.kind }).from(users)),
];
