import { admin, Allow, DateTime, withParent, type Context } from '@parley/kit';
import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver } from 'type-graphql';
import { createServerConfiguration, readVpnServer, removeVpnServer, setVpnServer } from './server';
import { vpnAuthority } from './vpn.table';
import { VpnFile, VpnServer } from './vpn.type';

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
    @Arg('input', () => VpnServer, { description: 'The address.' }) input: VpnServer,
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
