import { organizationAt, personAt, section } from '@parley/kit';
import { workspaceInvitations, workspaceLinks } from './link/link.table';

export const sections = [
  section('workspaces.jsonl', workspaceLinks, {
    of: { ORGANIZATION: workspaceLinks.masterId },
    fields: ['id description isProtected invitedAt linkedAt'],
    derived: { workspace: organizationAt('workspaceId') },
  }),
  section('masters.jsonl', workspaceLinks, {
    of: { ORGANIZATION: workspaceLinks.workspaceId },
    fields: ['id isProtected invitedAt linkedAt'],
    derived: { master: organizationAt('masterId') },
  }),
  section('workspace-invitations.jsonl', workspaceInvitations, {
    of: { ORGANIZATION: workspaceInvitations.masterId },
    fields: ['id email message createdAt sentAt expiresAt'],
    derived: { sender: personAt('senderId') },
  }),
];
