import { addDomain, approveDomain } from '@parley/organizations';
import type { Cast } from './cast';
import type { Stage } from './stage';

/** Maison Verte is preparing for single sign-on. It has no provider, as the demo runs none. */
export async function claimDomains({ as }: Stage, cast: Cast, organizationId: string) {
  const domain = await addDomain(as(cast.owner), organizationId, 'maisonverte.test');
  await approveDomain(as(cast.admin), domain.id);
  await addDomain(as(cast.owner), organizationId, 'jardins-maisonverte.test');
}
