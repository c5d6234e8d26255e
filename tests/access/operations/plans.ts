import { admin, analystsUp, members } from './people';

export const planOperations = {
  'Organization.plan': { who: [...members, ...admin] },
  'Organization.overview': { who: [...analystsUp, 'bystander', ...admin] },
};
