import {
  Allow,
  connectionOf,
  CurrencyEnum,
  DateTime,
  Entity,
  enumType,
  IdField,
  loader,
  ObjectType,
  ProgramTypeEnum,
  signedIn,
} from '@parley/kit';
import { programStates, type Currency, type ProgramState, type ProgramType } from '@parley/schema';
import { and, inArray } from 'drizzle-orm';
import { Field } from 'type-graphql';
import { programActions } from './program.actions';
import { knownPrograms, team } from './program.policy';
import { programs } from './program.table';

export const ProgramStateEnum = enumType(
  'ProgramState',
  programStates,
  'Where a program is in its life.',
);
export const ProgramActionEnum = enumType(
  'ProgramAction',
  programActions,
  'Something that a viewer may do with a program.',
);

export const loadProgram = loader((ctx, ids) =>
  ctx.db
    .select()
    .from(programs)
    .where(and(inArray(programs.id, ids), knownPrograms(ctx))),
);

@Entity('Program', {
  description: 'A bug bounty, pentest or disclosure program on an asset.',
  load: loadProgram,
})
@Allow(signedIn('ANY_SCOPE'))
export class Program {
  @IdField()
  id!: string;

  @Field(() => String, { description: "Its name. A draft's can be empty." })
  name!: string;

  @Field(() => ProgramTypeEnum, { description: 'Its kind.' })
  type!: ProgramType;

  @Field(() => ProgramStateEnum, { description: 'It takes reports only while online.' })
  state!: ProgramState;

  @Field(() => DateTime, { description: 'Since when it has been in that state.' })
  stateChangedAt!: Date;

  @Field(() => CurrencyEnum, { description: 'The currency that it pays in.' })
  currency!: Currency;

  @Field(() => DateTime, { nullable: true, description: 'When it first went online.' })
  startedAt!: Date | null;

  @Field(() => DateTime, {
    nullable: true,
    description: 'For its team: when it was first approved, which fixed its currency.',
  })
  @Allow(team)
  approvedAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'For its team: when it was created.' })
  @Allow(team)
  createdAt!: Date;
}

export const ProgramConnection = connectionOf('Program', Program);

@ObjectType('ProgramObstacle', 'Why an action is unavailable to someone whose role allows it.')
export class ProgramObstacle {
  @Field(() => ProgramActionEnum, { description: 'The action.' })
  action!: string;

  @Field(() => String, { description: 'The error code that it would be refused with.' })
  code!: string;
}
