import {
  connectionOf,
  DateTime,
  enumType,
  IdField,
  IntegrationServiceEnum,
  ObjectType,
  ProgramRoleEnum,
} from '@parley/kit';
import {
  auditEntryTypes,
  type AuditEntryType,
  type IntegrationService,
  type MemberRole,
  type PlanPackage,
  type PlanTier,
  type ProgramTeamRole,
} from '@parley/schema';
import { Field, Int } from 'type-graphql';
import { MemberRoleEnum } from '../member/member.type';
import { PlanPackageEnum, PlanTierEnum } from '../plan/plan.type';

export const AuditEntryTypeEnum = enumType(
  'AuditEntryType',
  auditEntryTypes,
  '`SECURITY` is about who can get in and see what. `ACTIVITY` is the rest of the work.',
);

@ObjectType('AuditContext', 'What an action was about. Each action sets only some of the fields.')
export class AuditContext {
  @Field(() => Boolean, { nullable: true, description: 'True if `user` is the actor.' })
  isOnActor?: true;

  @Field(() => String, {
    nullable: true,
    description: "The asset's, group's or program's name at the time.",
  })
  name?: string;

  @Field(() => MemberRoleEnum, { nullable: true, description: 'The role that was given.' })
  role?: MemberRole;

  @Field(() => MemberRoleEnum, { nullable: true, description: 'The role that it replaced.' })
  previousRole?: MemberRole;

  @Field(() => ProgramRoleEnum, {
    nullable: true,
    description: 'The role that was given in a program.',
  })
  programRole?: ProgramTeamRole;

  @Field(() => PlanTierEnum, { nullable: true, description: "The plan's tier." })
  tier?: PlanTier;

  @Field(() => PlanPackageEnum, { nullable: true, description: "The plan's package." })
  package?: PlanPackage;

  @Field(() => String, { nullable: true, description: 'The domain of single sign-on.' })
  domain?: string;

  @Field(() => Int, { nullable: true, description: 'How many reports were imported.' })
  count?: number;

  @Field(() => IntegrationServiceEnum, { nullable: true, description: 'The outside service.' })
  service?: IntegrationService;
}

@ObjectType('AuditEntry', "One thing that happened, in an organization's audit log.")
export class AuditEntry {
  @IdField()
  id!: string;

  @Field(() => Int, { description: 'Its place in the log: from 1, without gaps.' })
  position!: number;

  @Field(() => String, { description: 'What was done, such as `signed-in` or `asset-created`.' })
  action!: string;

  @Field(() => AuditEntryTypeEnum, { description: 'Whether it bears on security.' })
  type!: AuditEntryType;

  @Field(() => DateTime, { description: 'When it was done.' })
  occurredAt!: Date;
}

export const AuditEntryConnection = connectionOf('AuditEntry', AuditEntry);
