import { connectionOf, DateTime, enumType, IdField, ObjectType, PageArgs } from '@parley/kit';
import { limits, mediationSubjects, type MediationSubject } from '@parley/schema';
import { ArgsType, Field, InputType } from 'type-graphql';
import { mediationSides } from './mediation.table';

const MediationSubjectEnum = enumType(
  'MediationSubject',
  mediationSubjects,
  'What the sides disagree on.',
);
const MediationSideEnum = enumType('MediationSide', mediationSides, 'Who asked for a mediation.');

const atMost = `at most ${limits.statementCharacters} characters`;

@InputType('MediationInput', { description: 'A request for mediation.' })
export class MediationInput {
  @Field(() => MediationSubjectEnum, { description: 'What it is about.' })
  subject!: MediationSubject;

  @Field(() => String, { description: `The case, in ${atMost}. Both sides read it.` })
  context!: string;
}

@InputType('MediationOutcomeInput', { description: "An admin's decision on a mediation." })
export class MediationOutcomeInput {
  @Field(() => String, { description: `The decision, in ${atMost}. Both sides read it.` })
  outcome!: string;

  @Field(() => Boolean, { nullable: true, description: 'Also unblocks the blocked report.' })
  unblock?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Also reopens the closed report.' })
  reopen?: boolean | null;
}

@ArgsType()
export class MediationListArgs extends PageArgs {
  @Field(() => Boolean, { nullable: true, description: 'Only those with, or without, an outcome.' })
  isResolved?: boolean | null;
}

@ObjectType('Mediation', "A request that the platform's admins settle a disagreement on a report.")
export class Mediation {
  @IdField()
  id!: string;

  @Field(() => MediationSubjectEnum, { description: 'What it is about.' })
  subject!: MediationSubject;

  @Field(() => MediationSideEnum, { description: 'The side that asked for it.' })
  side!: string;

  @Field(() => DateTime, { description: 'When it was asked for.' })
  createdAt!: Date;

  @Field(() => DateTime, {
    description: "5 days later for a report's qualification, and otherwise 10.",
  })
  endsAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When an admin recorded its outcome.' })
  resolvedAt!: Date | null;
}

export const MediationConnection = connectionOf('Mediation', Mediation);
