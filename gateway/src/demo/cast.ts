import { createUser } from '@parley/accounts';
import { setResearcherBilling } from '@parley/payments';
import { demoPassword, type DemoUsername, type UserKind } from '@parley/schema';
import type { Stage } from './stage';

/** Researchers who fill out the story, and whom the sign-in page doesn't offer. */
type Extra = 'nullroute' | 'zoë-b';

const fullNames: Record<DemoUsername | Extra, string> = {
  admin: 'Alex Moreau',
  owner: 'Hélène Garnier',
  manager: 'Karim Benali',
  'asset-manager': 'Julie Marchand',
  analyst: 'Thomas Nguyen',
  developer: 'Inès Carvalho',
  outsider: 'Jonas Halden',
  researcher: 'Camille Roux',
  newcomer: 'Sam Okafor',
  nullroute: 'Duarte Pires',
  'zoë-b': 'Zoë Bertrand',
};

export async function createCast({ platform }: Stage) {
  const user = (kind: UserKind, username: DemoUsername | Extra, domain: string) => {
    const email = `${username.normalize('NFD').replaceAll(/\p{Mark}/gu, '')}@${domain}`;
    const fullName = fullNames[username];
    return createUser(platform, { kind, username, fullName, email, password: demoPassword });
  };

  async function researcher(
    username: DemoUsername | Extra,
    billing: Omit<Parameters<typeof setResearcherBilling>[1], 'researcherId'>,
  ) {
    const created = await user('RESEARCHER', username, 'mail.test');
    await setResearcherBilling(platform, { researcherId: created.id, ...billing });
    return created;
  }

  const regular = { status: 'REGULAR', country: 'FR', subjectToVat: false } as const;
  return {
    admin: await user('ADMIN', 'admin', 'parley.test'),
    owner: await user('CUSTOMER', 'owner', 'maisonverte.test'),
    manager: await user('CUSTOMER', 'manager', 'maisonverte.test'),
    assetManager: await user('CUSTOMER', 'asset-manager', 'maisonverte.test'),
    analyst: await user('CUSTOMER', 'analyst', 'maisonverte.test'),
    developer: await user('CUSTOMER', 'developer', 'maisonverte.test'),
    outsider: await user('CUSTOMER', 'outsider', 'halden.test'),
    researcher: await researcher('researcher', regular),
    newcomer: await researcher('newcomer', { ...regular, status: 'LIGHT' }),
    nullroute: await researcher('nullroute', { ...regular, country: 'PT' }),
    zoe: await researcher('zoë-b', { ...regular, subjectToVat: true }),
  };
}

export type Cast = Awaited<ReturnType<typeof createCast>>;
