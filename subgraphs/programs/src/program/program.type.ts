import {
  Allow,
  connectionOf,
  CurrencyEnum,
  Entity,
  enumType,
  IdField,
  loader,
  Money,
  ObjectType,
  signedIn,
} from '@parley/kit';
import {
  programStates,
  programTypes,
  type Currency,
  type ProgramState,
  type ProgramType,
} from '@parley/schema';
import { and, inArray } from 'drizzle-orm';
import { Field } from 'type-graphql';
import { knownPrograms, programActions, teamOrAdmitted, teamOrInvited } from './program.policy';
import { programs } from './program.table';

const ProgramTypeEnum = enumType('ProgramType', programTypes, 'How a program works and pays.');
const ProgramStateEnum = enumType('ProgramState', programStates, 'Where a program is in its life.');
export const ProgramActionEnum = enumType(
  'ProgramAction',
  programActions,
  'Something that a viewer may do with a program.',
);

const loadProgram = loader((ctx, ids) =>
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

  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => ProgramTypeEnum, { description: 'Its kind.' })
  type!: ProgramType;

  @Field(() => ProgramStateEnum, { description: 'It takes reports only while online.' })
  state!: ProgramState;

  @Field(() => CurrencyEnum, { description: 'The currency that it pays in.' })
  currency!: Currency;

  @Field(() => String, {
    nullable: true,
    description: 'Its brief and rules, in Markdown. For its team and invited researchers.',
  })
  @Allow(teamOrInvited)
  description!: string;

  @Field(() => [String], {
    nullable: true,
    description: 'What may be tested. For its team and admitted researchers.',
  })
  @Allow(teamOrAdmitted)
  targets!: string[];

  @Field(() => [String], {
    nullable: true,
    description: 'What may not be tested. For its team and admitted researchers.',
  })
  @Allow(teamOrAdmitted)
  outOfScopeTargets!: string[];
}

export const ProgramConnection = connectionOf('Program', Program);

@ObjectType('RewardTable', 'What a bug bounty pays for each severity, before fee and VAT.')
export class RewardTable {
  @Field(() => Money, { description: 'For a score from 0.1 to 3.9.' })
  low!: Money;

  @Field(() => Money, { description: 'For a score from 4.0 to 6.9.' })
  medium!: Money;

  @Field(() => Money, { description: 'For a score from 7.0 to 8.9.' })
  high!: Money;

  @Field(() => Money, { description: 'For a score from 9.0 to 10.0.' })
  critical!: Money;
}
