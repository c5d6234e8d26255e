import { storeLogo, updateOrganization } from '@parley/organizations';
import type { Cast } from './cast';
import { drawAvatar } from './draw-avatar';
import type { Stage } from './stage';

export async function describeMaisonVerte(stage: Stage, cast: Cast, organizationId: string) {
  const manager = stage.as(cast.manager);
  await updateOrganization(manager, organizationId, {
    website: 'https://www.maisonverte.test',
    description:
      'We sell plants and garden furniture online and in 32 shops across France. Our security team of five is in Nantes.',
  });
  await storeLogo(manager, organizationId, await drawAvatar('Maison Verte'));
}
