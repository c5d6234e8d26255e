import { connectionOf, DateTime, enumType, IdField, ObjectType } from '@parley/kit';
import { apiScopes, type ApiScope } from '@parley/schema';
import { Field } from 'type-graphql';

export const ApiScopeEnum = enumType(
  'ApiScope',
  apiScopes,
  "A part of its user's rights that a key may use. No scope includes another.",
);

@ObjectType('ApiKey', "Lets a script act with its user's rights, narrowed by its scopes.")
export class ApiKey {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'What its user calls it.' })
  name!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The address of the application that uses it. Parley never calls it.',
  })
  redirectUrl!: string | null;

  @Field(() => [ApiScopeEnum], { description: 'What it may be used for.' })
  scopes!: ApiScope[];

  @Field(() => String, { description: "Its token's last four characters." })
  tokenEnd!: string;

  @Field(() => DateTime, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When it stops working, if ever.' })
  expiresAt!: Date | null;

  @Field(() => DateTime, {
    nullable: true,
    description: 'When it was last used, to within five minutes.',
  })
  lastUsedAt!: Date | null;
}

export const ApiKeyConnection = connectionOf('ApiKey', ApiKey);

@ObjectType('NewApiKey', 'A key that has just been made, with its token.')
export class NewApiKey {
  @Field(() => ApiKey, { description: 'The key.' })
  apiKey!: ApiKey;

  @Field(() => String, {
    description:
      "Send it as `Authorization: Bearer <token>`. It isn't kept, so this is its only showing.",
  })
  accessToken!: string;
}
