import { everyone, handleCommand, service, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { acceptInvitationOfAddress, acceptInvitationOnce, invitationOf } from './accept-invitation';
import { eraseOldAddresses, forgetInvitee } from './erase-addresses';
import { InvitationLinkResolver } from './invitation-link.resolver';
import { readInvitation } from './invitation-token';
import { InvitationResolver, OrganizationInvitationsResolver } from './invitation.resolver';
import { mailInvitation } from './mail-invitation';
import { withdrawWithAccount } from './withdraw-invitations';

export { acceptInvitationOfAddress } from './accept-invitation';
export { sendInvitation } from './send-invitation';

export const invitationFeature: Feature = {
  resolvers: [OrganizationInvitationsResolver, InvitationResolver, InvitationLinkResolver],
  commands: [
    // These two are asked on behalf of someone who has no account yet.
    handleCommand(commands.readInvitation, everyone, async (ctx, { token }) => {
      const { id, organizationId, email } = await readInvitation(ctx, token);
      return { id, organizationId, email };
    }),
    handleCommand(
      commands.isInvited,
      everyone,
      async (ctx, invitee) => (await invitationOf(ctx, invitee)) !== undefined,
    ),
    handleCommand(commands.acceptInvitation, service, acceptInvitationOnce),
    handleCommand(commands.acceptInvitationOfAddress, service, acceptInvitationOfAddress),
    handleCommand(commands.forgetInvitee, service, forgetInvitee),
  ],
  consumers: [mailInvitation, withdrawWithAccount],
  jobs: [eraseOldAddresses],
};
