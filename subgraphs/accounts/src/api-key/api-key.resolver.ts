import { Allow, IdArg, signedIn, withParent, type Context } from '@parley/kit';
import { limits } from '@parley/schema';
import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { ApiKeyCreateInput, ApiKeyListArgs } from './api-key.input';
import type { ApiKeyRow } from './api-key.table';
import { ApiKey, ApiKeyConnection, NewApiKey } from './api-key.type';
import { createApiKey } from './create-api-key';
import { listApiKeys } from './list-api-keys';
import { revokeApiKey } from './revoke-api-key';

@Resolver(() => ApiKey)
export class ApiKeyResolver {
  @Query(() => ApiKeyConnection, {
    nullable: true,
    description: "The viewer's API keys, expired ones included. Needs a session.",
  })
  @Allow(signedIn('SESSION_ONLY'))
  apiKeys(@Ctx() ctx: Context, @Args(() => ApiKeyListArgs) args: ApiKeyListArgs) {
    return listApiKeys(ctx, args);
  }

  @Mutation(() => NewApiKey, {
    description: `Sensitive. Makes an API key, of which a user has at most ${limits.apiKeys}.`,
  })
  @Allow(signedIn('SESSION_ONLY'))
  apiKeyCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => ApiKeyCreateInput, { description: 'The key.' }) input: ApiKeyCreateInput,
  ) {
    return createApiKey(ctx, input);
  }

  @Mutation(() => ApiKey, {
    description: "Deletes one of the viewer's keys, and ends its subscriptions. Needs a session.",
  })
  @Allow(signedIn('SESSION_ONLY'))
  apiKeyRevoke(@Ctx() ctx: Context, @IdArg('key') id: string) {
    return revokeApiKey(ctx, id);
  }

  @FieldResolver(() => Boolean, { description: 'Whether `expiresAt` has passed.' })
  @Allow(withParent)
  isExpired(@Ctx() { clock }: Context, @Root() { expiresAt }: ApiKeyRow) {
    return expiresAt !== null && expiresAt <= clock.now();
  }
}
