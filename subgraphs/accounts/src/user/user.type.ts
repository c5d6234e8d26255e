import {
  Allow,
  DateTime,
  Entity,
  enumType,
  IdField,
  loader,
  selfOrAdmin,
  signedIn,
} from '@parley/kit';
import { userKinds, type UserKind } from '@parley/schema';
import { inArray } from 'drizzle-orm';
import { Field } from 'type-graphql';
import { users } from './user.table';

export const UserKindEnum = enumType(
  'UserKind',
  userKinds,
  'The side of the marketplace a user is on.',
);

export const loadUser = loader(({ db }, ids) =>
  db.select().from(users).where(inArray(users.id, ids)),
);

/** For all that a user's account says of them beyond their username. */
export const isPrivate = selfOrAdmin('USER_INFO').evenWhenHeld;

@Entity('User', {
  description:
    'A person with an account. Only they and the admins can read the fields marked private.',
  load: loadUser,
})
@Allow(signedIn('ANY_SCOPE'))
export class User {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'The name that others see. It never changes.' })
  username!: string;

  @Field(() => UserKindEnum, { description: 'Researcher, member of organizations, or admin.' })
  kind!: UserKind;

  @Field(() => String, { nullable: true, description: 'Private. Their e-mail address.' })
  @Allow(isPrivate)
  email!: string;

  @Field(() => String, { nullable: true, description: 'Private. Their given name.' })
  @Allow(isPrivate)
  firstName!: string;

  @Field(() => String, { nullable: true, description: 'Private. Their family name.' })
  @Allow(isPrivate)
  lastName!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Private. The language of their app and mail, `en-GB` or `fr-FR`, once chosen.',
  })
  @Allow(isPrivate)
  locale!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'Private. When the account was made.' })
  @Allow(isPrivate)
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'Private. When they last signed in.' })
  @Allow(isPrivate)
  lastSignInAt!: Date | null;

  @Field(() => DateTime, {
    nullable: true,
    description: 'Private. When the account will be deleted, unless they cancel that first.',
  })
  @Allow(isPrivate)
  deletionDueAt!: Date | null;
}
