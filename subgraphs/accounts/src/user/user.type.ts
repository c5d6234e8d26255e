import { Allow, Entity, enumType, IdField, loader, self, signedIn } from '@parley/kit';
import { userKinds, type UserKind } from '@parley/schema';
import { inArray } from 'drizzle-orm';
import { Field } from 'type-graphql';
import { users } from './user.table';

const UserKindEnum = enumType('UserKind', userKinds, 'The side of the marketplace a user is on.');

export const loadUser = loader(({ db }, ids) =>
  db
    .select({ id: users.id, username: users.username, kind: users.kind, email: users.email })
    .from(users)
    .where(inArray(users.id, ids)),
);

@Entity('User', { description: 'A person with an account.', load: loadUser })
@Allow(signedIn('ANY_SCOPE'))
export class User {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'The name that others see. It never changes.' })
  username!: string;

  @Field(() => UserKindEnum, { description: 'Researcher, member of organizations, or admin.' })
  kind!: UserKind;

  @Field(() => String, { nullable: true, description: 'Shown to its owner only.' })
  @Allow(self('USER_INFO'))
  email!: string;
}
