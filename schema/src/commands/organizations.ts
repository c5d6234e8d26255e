import { z } from 'zod';
import { command } from './command';
import { storedImage } from './shapes';

const invitee = z.object({ organizationId: z.string(), email: z.string() });

/** As the address of the export gave it: the subgraph checks it. */
const auditSelection = z.object({ organizationId: z.string(), filter: z.unknown() });

export const organizationsCommands = {
  /** Gives a new customer the organization that they signed up for. */
  foundOrganization: command({
    owner: 'organizations',
    name: 'foundOrganization',
    input: z.object({ id: z.string(), name: z.string(), ownerId: z.string() }),
    output: z.null(),
  }),

  /** Re-encodes a stored upload as an organization's logo. The upload stays the sender's to remove. */
  setLogo: command({
    owner: 'organizations',
    name: 'setLogo',
    input: z.object({ organizationId: z.string(), fileKey: z.string() }),
    output: z.object({ logoUrl: z.string() }),
  }),
  locateLogo: command({
    owner: 'organizations',
    name: 'locateLogo',
    input: z.object({ id: z.string() }),
    output: storedImage,
  }),

  /** Refuses a token whose invitation to an organization can no longer be accepted. */
  readInvitation: command({
    owner: 'organizations',
    name: 'readInvitation',
    input: z.object({ token: z.string() }),
    output: invitee.extend({ id: z.string() }),
  }),
  /** Makes the caller a member. */
  acceptInvitation: command({
    owner: 'organizations',
    name: 'acceptInvitation',
    input: z.object({ token: z.string() }),
    output: z.null(),
  }),
  /** Whether an address has an invitation that can still be accepted. */
  isInvited: command({
    owner: 'organizations',
    name: 'isInvited',
    input: invitee,
    output: z.boolean(),
  }),
  /** For a caller who has proved the address. Answers whether they are a member afterwards. */
  acceptInvitationOfAddress: command({
    owner: 'organizations',
    name: 'acceptInvitationOfAddress',
    input: invitee,
    output: z.boolean(),
  }),
  /** Erases a deleted account's address from every invitation. */
  forgetInvitee: command({
    owner: 'organizations',
    name: 'forgetInvitee',
    input: z.object({ userId: z.string(), email: z.string() }),
    output: z.null(),
  }),

  /** Records an export of an audit log, and gives the position at which it will stop. */
  startAuditExport: command({
    owner: 'organizations',
    name: 'startAuditExport',
    input: auditSelection,
    output: z.object({ organizationName: z.string(), lastPosition: z.int() }),
  }),
  /** The next page of that export, oldest first. An empty one is the end. */
  readAuditExport: command({
    owner: 'organizations',
    name: 'readAuditExport',
    input: auditSelection.extend({ after: z.int(), lastPosition: z.int() }),
    output: z.array(z.looseObject({ position: z.int() })),
  }),
};
