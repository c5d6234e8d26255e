import { emit, type Context } from '@parley/kit';
import type { MemberRole } from '@parley/schema';
import { changeInvitation, requireInvitable } from './invitation.policy';
import { updateInvitation } from './update-invitation';

export function setInvitationRole(ctx: Context, id: string, role: MemberRole) {
  return changeInvitation(ctx, id, async (invitation, viewer) => {
    const { organizationId, role: previousRole } = invitation;
    if (role === previousRole) return invitation;
    await requireInvitable(ctx, viewer, { organizationId, role });

    const changed = await updateInvitation(ctx, id, { role });
    await emit(ctx, {
      type: 'invitation-role-changed',
      subjectId: id,
      organizationId,
      role,
      previousRole,
    });
    return changed;
  });
}
