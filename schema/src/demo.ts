export const demoPassword = 'Parley-demo-2026!';

/** The accounts that the demo offers, and who each one is. */
export const demoAccounts = {
  researcher: 'verified researcher, admitted to the programs of Maison Verte',
  newcomer: 'unverified researcher with no invitation',
  owner: 'owner of Maison Verte',
  manager: 'manager at Maison Verte',
  'asset-manager': 'asset manager at Maison Verte',
  analyst: 'security analyst at Maison Verte',
  developer: 'developer at Maison Verte',
  outsider: 'owner of two other organizations',
  admin: 'platform admin',
} as const;

export type DemoUsername = keyof typeof demoAccounts;
