import {
  badInput,
  found,
  membershipIn,
  organizationsWith,
  requireConfirmedPassword,
  type Context,
} from '@parley/kit';
import { membershipHas, outranks, type MemberRole, type Membership } from '@parley/schema';
import { contacts } from '@parley/schema/views';
import { and, eq, inArray } from 'drizzle-orm';
import { invitableRoles, requireRank } from '../member/member.policy';
import { changeOrganization } from '../organization/change-organization';
import { invitations, type InvitationRow } from './invitation.table';

export const invitationActions = ['RESEND', 'SET_ROLE', 'DELETE'] as const;

export const isPending = eq(invitations.status, 'PENDING');

/** A suspension or a deletion voids an invitation at once, before the job that withdraws it. */
export function isHonoured({ db }: Context) {
  const active = db
    .select({ id: contacts.id })
    .from(contacts)
    .where(eq(contacts.isSuspended, false));
  return and(isPending, inArray(invitations.senderId, active));
}

export const isExpired = ({ clock }: Context, { expiresAt }: InvitationRow) =>
  expiresAt <= clock.now();

export async function requireInvitable(
  ctx: Context,
  viewer: Membership,
  { organizationId, role }: { organizationId: string; role: MemberRole },
) {
  requireRank(viewer, role);
  if (!(await invitableRoles(ctx, organizationId, viewer)).includes(role)) {
    throw badInput({ path: 'role', code: 'INVALID' });
  }
  if (role === 'OWNER') requireConfirmedPassword(ctx);
}

/** Makes a change to a pending invitation, if the viewer could have sent it. */
export async function changeInvitation<Result>(
  ctx: Context,
  id: string,
  change: (invitation: InvitationRow, viewer: Membership) => Promise<Result>,
) {
  const isKnown = inArray(invitations.organizationId, organizationsWith(ctx, 'organization:view'));
  const select = () =>
    ctx.db
      .select()
      .from(invitations)
      .where(and(eq(invitations.id, id), isPending, isKnown));

  const { organizationId } = found(await select());
  return changeOrganization(ctx, organizationId, 'member:manage', async (viewer) => {
    const invitation = found(await select());
    requireRank(viewer, invitation.role);
    return change(invitation, viewer);
  });
}

export async function actionsOnInvitation(ctx: Context, { organizationId, role }: InvitationRow) {
  const viewer = await membershipIn(ctx, organizationId);
  const isManageable = viewer && membershipHas(viewer, 'member:manage');
  return isManageable && !outranks(role, viewer.role) ? invitationActions : [];
}
