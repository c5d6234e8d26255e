import { connectionOf, DateTime, enumType, IdField, ObjectType } from '@parley/kit';
import { versionStates, type VersionState } from '@parley/schema';
import { Field, Int } from 'type-graphql';
import { versionActions } from './version.lifecycle';

const VersionStateEnum = enumType(
  'ProgramVersionState',
  versionStates,
  'A `VALIDATED` update waits for its team to publish it.',
);
export const VersionActionEnum = enumType(
  'ProgramVersionAction',
  versionActions,
  'Something that a viewer may do with a version.',
);

@ObjectType(
  'ProgramVersion',
  'A state of what a program says, past, present or proposed. For its team.',
)
export class ProgramVersion {
  @IdField()
  id!: string;

  @Field(() => VersionStateEnum, { description: 'How far it has come.' })
  state!: VersionState;

  @Field(() => Boolean, { description: "Whether it is the program's `content`." })
  isCurrent!: boolean;

  @Field(() => Int, {
    nullable: true,
    description: 'From 1, in the order of publishing. Null until then.',
  })
  number!: number | null;

  @Field(() => Int, { description: 'It grows with each edit. Pass it back to edit or approve.' })
  revision!: number;

  @Field(() => String, { description: 'What has changed, for researchers.' })
  changelog!: string;

  @Field(() => Boolean, {
    description: "Whether the program's changelog lists it, once published.",
  })
  isInChangelog!: boolean;

  @Field(() => Boolean, { description: 'Whether researchers are told when it is published.' })
  notifiesResearchers!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'Why an admin refused it, until it is submitted again.',
  })
  refusalReason!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'When it was last sent for review.' })
  submittedAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'When it took effect.' })
  publishedAt!: Date | null;
}

export const ProgramVersionConnection = connectionOf('ProgramVersion', ProgramVersion);

@ObjectType('ChangelogEntry', "A published update, as its program's researchers see it.")
export class ChangelogEntry {
  @Field(() => Int, { description: "The version's number." })
  number!: number;

  @Field(() => String, { description: 'What the team says of it.' })
  changelog!: string;

  @Field(() => DateTime, { description: 'When it took effect.' })
  publishedAt!: Date;
}

export const ChangelogEntryConnection = connectionOf('ChangelogEntry', ChangelogEntry);
