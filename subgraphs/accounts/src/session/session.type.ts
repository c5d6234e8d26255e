import { connectionOf, DateTime, IdField, ObjectType } from '@parley/kit';
import { Field } from 'type-graphql';

@ObjectType('Session', 'A browser in which the viewer is signed in.')
export class Session {
  @IdField()
  id!: string;

  @Field(() => String, { nullable: true, description: 'The IP address that it last came from.' })
  address!: string | null;

  @Field(() => DateTime, { description: 'When it signed in.' })
  createdAt!: Date;

  @Field(() => DateTime, { description: 'When it was last used, to within five minutes.' })
  lastSeenAt!: Date;

  @Field(() => DateTime, { description: 'When it ends by itself.' })
  expiresAt!: Date;
}

export const SessionConnection = connectionOf('Session', Session);
