import { admin, analystsUp, members, offTheAsset } from './people';

const itsId = ({ organization }) => ({ id: organization.id });

export const organizationOperations = {
  organizations: {
    scope: 'API_READ',
    who: [...members, ...admin],
    args: () => ({ first: 100 }),
    select: 'nodes { id }',
    shows: ({ organization }) => organization.id,
  },
  organization: { scope: 'API_READ', who: [...members, ...admin], args: itsId },
  'Organization.wallets': { who: [...analystsUp, ...offTheAsset, ...admin] },
};
