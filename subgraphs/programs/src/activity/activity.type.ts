import { connectionOf, DateTime, IdField, ObjectType, SafeInt } from '@parley/kit';
import { Field, Int } from 'type-graphql';

@ObjectType(
  'ResearcherActivity',
  "One researcher's connections to a program's monitoring perimeters, in sum.",
)
export class ResearcherActivity {
  @Field(() => Int, { description: 'How many there were.' })
  connectionCount!: number;

  @Field(() => Int, { description: 'To how many hosts.' })
  destinationCount!: number;

  @Field(() => SafeInt, { description: 'Sent and received.' })
  bytes!: number;

  @Field(() => DateTime, { description: 'When the first started.' })
  firstAt!: Date;

  @Field(() => DateTime, { description: 'When the last started.' })
  lastAt!: Date;
}

@ObjectType(
  'MonitoredConnection',
  "A connection through the VPN to one of a program's monitoring perimeters.",
)
export class MonitoredConnection {
  @IdField()
  id!: string;

  @Field(() => DateTime, { description: 'When it started.' })
  startedAt!: Date;

  @Field(() => String, {
    description: "The host's name if the VPN server could tell it, and otherwise its address.",
  })
  destination!: string;

  @Field(() => Int, { description: "The destination's port." })
  port!: number;

  @Field(() => SafeInt, { description: 'Sent and received.' })
  bytes!: number;
}

export const MonitoredConnectionPage = connectionOf('MonitoredConnection', MonitoredConnection);
