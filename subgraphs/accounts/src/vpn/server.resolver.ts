import { admin, Allow, DateTime, withParent, type Context } from '@parley/kit';
import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver } from 'type-graphql';
import { createServerToken } from './identify-clients';
import { createServerConfiguration, readVpnServer, removeVpnServer, setVpnServer } from './server';
import { vpnAuthority } from './vpn.table';
import { VpnAddress, VpnFile, VpnServer } from './vpn.type';

@Resolver(() => VpnServer)
export class VpnServerResolver {
  @Query(() => VpnServer, { nullable: true, description: 'Admins only. Null until one is set.' })
  @Allow(admin)
  vpnServer(@Ctx() ctx: Context) {
    return readVpnServer(ctx);
  }

  @Mutation(() => VpnServer, {
    description: 'Admins only, and sensitive. Sets the address that new profiles connect to.',
  })
  @Allow(admin)
  vpnServerSet(
    @Ctx() ctx: Context,
    @Arg('input', () => VpnAddress, { description: 'The address.' }) input: VpnAddress,
  ) {
    return setVpnServer(ctx, input);
  }

  @Mutation(() => Boolean, {
    description:
      'Admins only, and sensitive. Stops new configurations, and revokes none. Always true.',
  })
  @Allow(admin)
  async vpnServerRemove(@Ctx() ctx: Context) {
    await removeVpnServer(ctx);
    return true;
  }

  @Mutation(() => VpnFile, {
    description:
      "Admins only, and sensitive. Makes the server's configuration, with a new certificate that lasts three years.",
  })
  @Allow(admin)
  vpnServerConfigurationCreate(@Ctx() ctx: Context) {
    return createServerConfiguration(ctx);
  }

  @Mutation(() => String, {
    description:
      'Admins only, and sensitive. Replaces the token with which the server reports connections. It is given only once.',
  })
  @Allow(admin)
  vpnServerTokenCreate(@Ctx() ctx: Context) {
    return createServerToken(ctx);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether it has a token with which to report connections.',
  })
  @Allow(withParent)
  async hasToken(@Ctx() ctx: Context) {
    return Boolean((await readVpnServer(ctx))?.tokenDigest);
  }

  @FieldResolver(() => DateTime, {
    nullable: true,
    description: 'When the certificate of its latest configuration ends. Null before the first.',
  })
  @Allow(withParent)
  async certificateExpiresAt(@Ctx() { db }: Context) {
    const [authority] = await db.select().from(vpnAuthority);
    return authority?.serverCertificateExpiresAt;
  }
}
