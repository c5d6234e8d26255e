import { connectionOf, DateTime, enumType, IdField, ObjectType } from '@parley/kit';
import { strikeForceStatuses, type StrikeForceStatus } from '@parley/schema';
import { Field } from 'type-graphql';
import { strikeForceActions } from './strike-force.lifecycle';

export const StrikeForceStatusEnum = enumType(
  'StrikeForceStatus',
  strikeForceStatuses,
  '`VALIDATED` is a member. A refusal or a removal leads back to `NOT_REQUESTED`.',
);

export const StrikeForceActionEnum = enumType(
  'StrikeForceAction',
  strikeForceActions,
  'A step of a request to join the Strike Force.',
);

@ObjectType(
  'StrikeForceRequest',
  "Where a researcher stands with the Strike Force, the community that private programs are open to. Its id is the researcher's. Only they and the admins reach it.",
)
export class StrikeForceRequest {
  @IdField()
  id!: string;

  @Field(() => StrikeForceStatusEnum, { description: 'How far the request has come.' })
  status!: StrikeForceStatus;

  @Field(() => DateTime, { nullable: true, description: 'When they last asked to join.' })
  requestedAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'When an admin last decided on it.' })
  decidedAt!: Date | null;

  @Field(() => String, { nullable: true, description: 'Why they were refused or removed.' })
  reason!: string | null;
}

export const StrikeForceRequestConnection = connectionOf('StrikeForceRequest', StrikeForceRequest);
