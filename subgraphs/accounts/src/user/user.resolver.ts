import { Allow, enumType, self, signedIn, type Context } from '@parley/kit';
import { holds } from '@parley/schema';
import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { setLocale } from './locale';
import type { UserRow } from './user.table';
import { isPrivate, User } from './user.type';

const HoldEnum = enumType(
  'Hold',
  holds,
  '`TWO_FACTOR` bars all but setting up a second factor. `TERMS` bars changes until they are accepted.',
);

@Resolver(() => User)
export class UserResolver {
  @Mutation(() => User, { description: "Sets the language of the viewer's app and mail." })
  @Allow(signedIn('API_WRITE').evenWhenHeld)
  localeSet(
    @Ctx() ctx: Context,
    @Arg('locale', () => String, { description: '`en-GB` or `fr-FR`.' }) locale: string,
  ) {
    return setLocale(ctx, locale);
  }

  @FieldResolver(() => HoldEnum, {
    nullable: true,
    description: 'What the viewer must do before they go on. Null for anyone else.',
  })
  @Allow(self('ANY_SCOPE').evenWhenHeld)
  hold(@Ctx() { identity }: Context) {
    return identity?.hold;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description:
      'Private. The name of the provider that signs them in, if they have no password here. A researcher who has one is an external hunter.',
  })
  @Allow(isPrivate)
  identityProvider(@Ctx() { config }: Context, @Root() { issuer }: UserRow) {
    const provider = config.identityProvider;
    return issuer === provider?.issuer ? provider.name : issuer;
  }
}
