import { Field, InputType } from 'type-graphql';

@InputType('SignOnProviderInput', { description: "Parley's registration at an OpenID provider." })
export class SignOnProviderInput {
  @Field(() => String, { description: "The provider's issuer: a public https address." })
  issuer!: string;

  @Field(() => String, { description: 'The id of the client.' })
  clientId!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Its secret. Left out, the stored one is kept, unless the issuer changes.',
  })
  clientSecret?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Accepts an address that comes with no `email_verified` claim. False if left out.',
  })
  assumesVerifiedEmail?: boolean | null;
}
