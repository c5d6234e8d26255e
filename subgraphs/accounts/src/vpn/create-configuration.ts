import {
  check,
  emit,
  newId,
  only,
  Refusal,
  requireConfirmedPassword,
  type Context,
} from '@parley/kit';
import { vpnConfigurationRules } from '@parley/schema';
import { lockViewer } from '../session/lock-viewer';
import { openAuthority } from './authority';
import { issueCertificate } from './certificates';
import { readAllowance } from './configuration.policy';
import { clientProfile } from './openvpn-files';
import { requireVpnServer } from './server';
import { vpnConfigurations } from './vpn.table';

export function createVpnConfiguration(ctx: Context, input: { label: string }) {
  const { label } = check(vpnConfigurationRules, input);
  // The hold lets a user manage their credentials, but this one is a way to test programs.
  if (ctx.identity?.hold === 'TERMS') throw new Refusal('TERMS_NOT_ACCEPTED');
  requireConfirmedPassword(ctx);

  return ctx.transaction(async () => {
    const { id: userId } = await lockViewer(ctx);
    const { obstacle } = await readAllowance(ctx);
    if (obstacle) throw new Refusal(obstacle);

    const id = newId('vpn');
    const now = ctx.clock.now();
    const authority = await openAuthority(ctx);
    const issued = await issueCertificate(authority, { role: 'client', commonName: id, now });
    const { serialNumber, expiresAt } = issued;
    const created = await ctx.db
      .insert(vpnConfigurations)
      .values({ id, userId, label, serialNumber, createdAt: now, expiresAt })
      .returning();
    const file = {
      // Some clients name their network interface after the file, in 15 characters at most.
      name: `parley-${serialNumber.slice(0, 8).toLowerCase()}.ovpn`,
      content: clientProfile(await requireVpnServer(ctx), authority, issued),
    };

    await emit(ctx, { type: 'vpn-configuration-created', subjectId: userId, configurationId: id });
    return { configuration: only(created), file };
  });
}
