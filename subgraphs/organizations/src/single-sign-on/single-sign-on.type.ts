import { DateTime, IdField, ObjectType } from '@parley/kit';
import { Field, Int } from 'type-graphql';

@ObjectType('SingleSignOnSettings', "How an organization's members sign in through its provider.")
export class SingleSignOnSettings {
  organizationId!: string;
}

@ObjectType('SignOnProvider', "An organization's OpenID provider. Its secret can't be read back.")
export class SignOnProvider {
  @Field(() => String, { description: 'Its issuer.' })
  issuer!: string;

  @Field(() => String, { description: "Parley's client id there." })
  clientId!: string;

  @Field(() => Boolean, {
    description: 'Whether an address that comes with no `email_verified` claim is accepted.',
  })
  assumesVerifiedEmail!: boolean;

  @Field(() => DateTime, { description: 'When it was last saved.' })
  updatedAt!: Date;
}

@ObjectType('SignOnDomain', 'A domain of e-mail addresses that an organization claims.')
export class SignOnDomain {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'In lower case, and in ASCII.' })
  name!: string;

  @Field(() => DateTime, { nullable: true, description: 'Until it is verified, it has no effect.' })
  verifiedAt!: Date | null;

  @Field(() => Boolean, { description: "Whether an admin's word stood for its TXT record." })
  isVerifiedByAdmin!: boolean;
}

@ObjectType('TxtRecord', 'A DNS record to publish.')
export class TxtRecord {
  @Field(() => String, { description: 'Its full name.' })
  name!: string;

  @Field(() => String, { description: 'Its text.' })
  value!: string;
}

@ObjectType('SignOnUsers', 'Members who sign in through the provider.')
export class SignOnUsers {
  @Field(() => Int, { description: 'How many they are.' })
  count!: number;

  @Field(() => Int, { description: 'How many of them have no password to fall back on.' })
  withoutPassword!: number;

  @Field(() => [String], { description: 'The first ten addresses, from those with no password.' })
  emails!: string[];
}
