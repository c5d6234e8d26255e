import type { Feature } from '@parley/kit';
import { removeDeletedUser } from './remove-deleted-user';

export { addMember } from './add-member';

export const memberFeature: Feature = { consumers: [removeDeletedUser] };
