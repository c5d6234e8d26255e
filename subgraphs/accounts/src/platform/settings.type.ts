import { IdField, ObjectType } from '@parley/kit';
import { vpnAllowance } from '@parley/schema';
import { Field, InputType, Int } from 'type-graphql';

@ObjectType('PlatformSettings', 'What the admins have set for the whole installation.')
export class PlatformSettings {
  @IdField()
  id!: string;

  @Field(() => Boolean, { description: 'Whether researchers can sign up.' })
  isResearcherSignUpOpen!: boolean;

  @Field(() => Boolean, { description: 'Whether organizations can sign up.' })
  isOrganizationSignUpOpen!: boolean;

  @Field(() => Int, { description: 'How many VPN configurations a researcher may hold.' })
  vpnConfigurationsPerResearcher!: number;
}

@InputType('PlatformSettingsInput', { description: 'Every setting of the installation.' })
export class PlatformSettingsInput {
  @Field(() => Boolean, { description: 'Whether researchers can sign up.' })
  isResearcherSignUpOpen!: boolean;

  @Field(() => Boolean, { description: 'Whether organizations can sign up.' })
  isOrganizationSignUpOpen!: boolean;

  @Field(() => String, {
    nullable: true,
    defaultValue: null,
    description: 'A day in UTC, as `YYYY-MM-DD`. Null makes two-factor authentication optional.',
  })
  twoFactorMandatoryFrom!: string | null;

  @Field(() => Int, { description: `From ${vpnAllowance.min} to ${vpnAllowance.max}.` })
  vpnConfigurationsPerResearcher!: number;
}
