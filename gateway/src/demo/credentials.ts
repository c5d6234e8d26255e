import { createApiKey, createVpnConfiguration, setVpnServer } from '@parley/accounts';
import { days, later } from '@parley/kit';
import type { Cast } from './cast';
import type { Stage } from './stage';

/** The tokens and the profile are thrown away, as their owners alone would have seen them. */
export async function issueCredentials({ as, platform }: Stage, cast: Cast) {
  await createApiKey(as(cast.owner), {
    name: 'Ticket sync',
    redirectUrl: 'https://tickets.maisonverte.test/parley',
    scopes: ['API_READ', 'REPORTS_READ'],
  });
  await createApiKey(as(cast.researcher), {
    name: 'Report uploader',
    scopes: ['API_READ', 'REPORTS_READ', 'REPORTS_WRITE'],
    expiresAt: later(platform.clock.now(), days(90)),
  });

  await setVpnServer(as(cast.admin), { host: 'vpn.parley.test', port: 1194, protocol: 'UDP' });
  await createVpnConfiguration(as(cast.researcher), { label: 'Laptop' });
}
