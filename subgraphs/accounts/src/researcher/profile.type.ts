import { Allow, connectionOf, DateTime, enumType, IdField, ObjectType } from '@parley/kit';
import { skillLevels, skillNames, type SkillLevel, type SkillName } from '@parley/schema';
import { Field } from 'type-graphql';
import { StrikeForceRequest } from '../strike-force/strike-force.type';
import { isPrivate } from '../user/user.type';
import { profileParts } from './completeness';

export const SkillNameEnum = enumType('SkillName', skillNames, 'A field of security research.');

export const SkillLevelEnum = enumType(
  'SkillLevel',
  skillLevels,
  'How good a researcher says they are at a skill.',
);

export const ProfilePartEnum = enumType(
  'ProfilePart',
  profileParts,
  'What a complete profile has. `SOCIAL_NETWORK` is LinkedIn, GitHub or X, and not a blog.',
);

export const ProfileActionEnum = enumType(
  'ProfileAction',
  ['EDIT', 'REPORT'],
  'What can be done to a profile.',
);

@ObjectType('Skill', 'Something that a researcher is skilled in.')
class Skill {
  @Field(() => SkillNameEnum, { description: 'Which skill.' })
  name!: SkillName;

  @Field(() => SkillLevelEnum, { description: 'Their own estimate.' })
  level!: SkillLevel;
}

@ObjectType('SocialLink', "A researcher's page on another site.")
export class SocialLink {
  @Field(() => String, { description: 'Their name there, or for a blog its address.' })
  handle!: string;

  @Field(() => String, { description: 'An http or https address.' })
  url!: string;
}

@ObjectType(
  'ResearcherProfile',
  "What a researcher says of themselves. Its id is the user's. Only they and the admins can read the fields marked private.",
)
export class ResearcherProfile {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'The name that others see.' })
  username!: string;

  @Field(() => String, { nullable: true, description: 'The path of their picture.' })
  avatarUrl!: string | null;

  @Field(() => Boolean, { description: 'Whether anyone can read it, without signing in.' })
  isPublic!: boolean;

  @Field(() => Boolean, { description: 'Whether they are in the Strike Force.' })
  isStrikeForceMember!: boolean;

  @Field(() => String, { nullable: true, description: 'Where they live, as ISO 3166-1 alpha-2.' })
  country!: string | null;

  @Field(() => String, { description: 'Plain text, which may be empty.' })
  biography!: string;

  @Field(() => String, { description: 'What they do for a living. May be empty.' })
  job!: string;

  @Field(() => String, { description: 'What else they like. May be empty.' })
  hobbies!: string;

  @Field(() => String, { description: 'A line of their choice. May be empty.' })
  quote!: string;

  @Field(() => [Skill], { description: 'What they are best at.' })
  coreSkills!: Skill[];

  @Field(() => [Skill], { description: 'Their other skills.' })
  otherSkills!: Skill[];

  @Field(() => [String], { description: 'The languages that they speak, as ISO 639-1.' })
  languages!: string[];

  @Field(() => String, { nullable: true, description: 'Private. As YYYY-MM-DD.' })
  @Allow(isPrivate)
  dateOfBirth!: string | null;

  @Field(() => String, { nullable: true, description: 'Private. As ISO 3166-1 alpha-2.' })
  @Allow(isPrivate)
  nationality!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'Private. When their absence starts.' })
  @Allow(isPrivate)
  unavailableStartAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'Private. When their absence ends.' })
  @Allow(isPrivate)
  unavailableEndAt!: Date | null;

  @Field(() => StrikeForceRequest, {
    nullable: true,
    description: 'Private. Where they stand with the Strike Force.',
  })
  @Allow(isPrivate)
  strikeForceRequest!: StrikeForceRequest;
}

export const ResearcherProfileConnection = connectionOf('ResearcherProfile', ResearcherProfile);
