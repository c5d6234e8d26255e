import { picture } from '../../testkit/picture';
import { admin, analystsUp, managersUp, members, offTheAsset } from './people';

const itsId = ({ organization }) => ({ id: organization.id });
const editors = [...managersUp, ...admin];

export const organizationOperations = {
  organizations: {
    scope: 'API_READ',
    who: [...members, ...admin],
    args: () => ({ first: 100 }),
    select: 'nodes { id }',
    shows: ({ organization }) => organization.id,
  },
  organization: { scope: 'API_READ', who: [...members, ...admin], args: itsId },
  'Organization.currency': { who: [...members, ...admin] },
  'Organization.createdAt': { who: [...members, ...admin] },
  'Organization.wallets': { who: [...analystsUp, ...offTheAsset, ...admin] },

  organizationCreate: { who: admin },
  organizationUpdate: { scope: 'API_WRITE', who: editors, args: itsId },
  organizationLogoRemove: { scope: 'API_WRITE', who: editors, args: itsId },
  'POST /files/organizations/:organizationId/logo': {
    who: editors,
    args: ({ organization }) => ({ organizationId: organization.id }),
    body: await picture(),
  },
  'GET /files/logos/:id': {
    who: [...members, 'researcher', ...admin],
    async args({ owner, organization }) {
      const upload = { method: 'POST', body: await picture() };
      const stored = await owner.fetch(`/files/organizations/${organization.id}/logo`, upload);
      return { id: (await stored.json()).logoUrl.split('/').at(-1) };
    },
  },
};
