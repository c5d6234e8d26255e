import { admin, assetTeam } from './people';

export const assetOperations = {
  assets: {
    scope: 'API_READ',
    who: [...assetTeam, ...admin],
    args: () => ({ first: 100 }),
    select: 'nodes { id }',
    shows: ({ asset }) => asset.id,
  },
};
