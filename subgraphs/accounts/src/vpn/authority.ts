import { only, type Context } from '@parley/kit';
import { createRootCertificate, type KeyedCertificate } from './certificates';
import { newTlsCryptKey } from './openvpn-files';
import { vpnAuthority } from './vpn.table';

const places = { key: 'vpn-authority:key', tlsCryptKey: 'vpn-authority:tls-crypt' };

export interface Authority extends KeyedCertificate {
  /** Shared by the server and every client. Without it, the server doesn't even answer. */
  tlsCryptKey: string;
}

/** The installation's certificate authority, which the first caller creates. */
export function openAuthority(ctx: Context): Promise<Authority> {
  return ctx.transaction(async () => {
    await ctx.lock('vpn-authority');
    const [existing] = await ctx.db.select().from(vpnAuthority);
    const { certificate, sealedKey, sealedTlsCryptKey } = existing ?? (await createAuthority(ctx));
    return {
      certificate,
      key: ctx.vault.unseal(places.key, sealedKey),
      tlsCryptKey: ctx.vault.unseal(places.tlsCryptKey, sealedTlsCryptKey),
    };
  });
}

async function createAuthority({ db, clock, vault }: Context) {
  const { certificate, key } = await createRootCertificate(clock.now());
  const created = await db
    .insert(vpnAuthority)
    .values({
      certificate,
      sealedKey: vault.seal(places.key, key),
      sealedTlsCryptKey: vault.seal(places.tlsCryptKey, newTlsCryptKey()),
    })
    .returning();
  return only(created);
}
