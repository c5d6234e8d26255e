import type { Feature } from '@parley/kit';
import { mailMembers } from './mail-members';
import { MemberResolver } from './member.resolver';
import { removeDeletedUser } from './remove-deleted-user';
import { TeamResolver } from './team.resolver';

export { addMember } from './add-member';
export { setBillingAccess } from './set-billing-access';
export { setMemberRole } from './set-member-role';

export const memberFeature: Feature = {
  resolvers: [MemberResolver, TeamResolver],
  consumers: [mailMembers, removeDeletedUser],
};
