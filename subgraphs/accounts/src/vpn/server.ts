import { check, Refusal, requireConfirmedPassword, type Context } from '@parley/kit';
import { vpnServerRules, type VpnAddress } from '@parley/schema';
import { openAuthority } from './authority';
import { issueCertificate } from './certificates';
import { serverConfiguration } from './openvpn-files';
import { vpnAuthority, vpnServer } from './vpn.table';

export async function readVpnServer({ db }: Context) {
  const [server] = await db.select().from(vpnServer);
  return server ?? null;
}

export async function requireVpnServer(ctx: Context) {
  const server = await readVpnServer(ctx);
  if (!server) throw new Refusal('VPN_NOT_CONFIGURED');
  return server;
}

export function setVpnServer(ctx: Context, input: VpnAddress) {
  const address = check(vpnServerRules, input);
  requireConfirmedPassword(ctx);

  return ctx.transaction(async () => {
    // A server can't start without the authority's revocation list.
    await openAuthority(ctx);
    await ctx.db
      .insert(vpnServer)
      .values(address)
      .onConflictDoUpdate({ target: vpnServer.id, set: address });
    return address;
  });
}

export async function removeVpnServer(ctx: Context) {
  requireConfirmedPassword(ctx);
  await ctx.db.delete(vpnServer);
}

export function createServerConfiguration(ctx: Context) {
  requireConfirmedPassword(ctx);

  return ctx.transaction(async () => {
    const address = await requireVpnServer(ctx);
    const authority = await openAuthority(ctx);
    const issued = await issueCertificate(authority, {
      role: 'server',
      commonName: 'Parley VPN server',
      now: ctx.clock.now(),
    });
    await ctx.db.update(vpnAuthority).set({ serverCertificateExpiresAt: issued.expiresAt });
    return { name: 'parley.conf', content: serverConfiguration(address, authority, issued) };
  });
}
