import {
  connectionOf,
  DateTime,
  enumType,
  IdField,
  Money,
  ObjectType,
  PageArgs,
  SafeInt,
} from '@parley/kit';
import {
  programInvitationStatuses,
  programLimits,
  type ProgramInvitationStatus,
} from '@parley/schema';
import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { invitationActions } from './invitation.lifecycle';

const StatusEnum = enumType(
  'ProgramInvitationStatus',
  programInvitationStatuses,
  'A `REMOVED` researcher had been admitted, and is kept out even of an open program.',
);
export const InvitationActionEnum = enumType(
  'ProgramInvitationAction',
  invitationActions,
  'Something that a viewer may do with an invitation.',
);

@ObjectType('ProgramInvitation', "A researcher's place in a bug bounty or a pentest.")
export class ProgramInvitation {
  @IdField()
  id!: string;

  @Field(() => StatusEnum, { description: 'Where it stands.' })
  status!: ProgramInvitationStatus;

  @Field(() => DateTime, { description: 'When it was sent, or when they joined by themselves.' })
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When it got that status.' })
  answeredAt!: Date | null;
}

export const ProgramInvitationConnection = connectionOf('ProgramInvitation', ProgramInvitation);

@ObjectType('Mission', 'What a pentester is asked for, and is owed once they accept.')
export class Mission {
  @Field(() => String, { description: 'Its first day, as YYYY-MM-DD.' })
  startsOn!: string;

  @Field(() => String, { description: 'Its last day.' })
  endsOn!: string;

  @Field(() => Money, { description: 'Its fixed pay, before fee and VAT.' })
  amount!: Money;
}

@InputType('MissionInput', { description: 'What each pentester is asked for.' })
class MissionInput {
  @Field(() => String, { description: 'Its first day, as YYYY-MM-DD.' })
  startsOn!: string;

  @Field(() => String, { description: 'Its last day, which is not in the past.' })
  endsOn!: string;

  @Field(() => SafeInt, { description: "Its fixed pay, in minor units of the program's currency." })
  amount!: number;
}

@InputType('ProgramInviteInput', { description: 'Whom to invite to a program.' })
export class ProgramInviteInput {
  @Field(() => ID, { description: "The program's id." })
  programId!: string;

  @Field(() => [String], {
    description: `Up to ${programLimits.inviteesAtOnce}, from the program's groups that are on invitation. Each item can be a pasted list.`,
  })
  usernames!: string[];

  @Field(() => MissionInput, { nullable: true, description: 'For a pentest, and only for one.' })
  mission?: MissionInput | null;
}

@ArgsType()
export class InvitationListArgs extends PageArgs {
  @Field(() => ID, { nullable: true, description: "Only this program's." })
  programId?: string | null;

  @Field(() => StatusEnum, { nullable: true, description: 'Only those with this status.' })
  status?: ProgramInvitationStatus | null;
}
