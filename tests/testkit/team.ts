import { randomUUID } from 'node:crypto';
import { serviceContext } from '@parley/kit';
import { addMember, createOrganization } from '@parley/organizations';
import { ConfirmDeletionDocument, RequestDeletionDocument } from './accounts.gen';
import { tokenMailedTo } from './mail';
import { InviteMemberDocument, ReadTeamDocument } from './team.gen';
import { createPerson } from './tenant';

export const emailOf = ({ username }) => `${username}@mail.test`;

export const newAddress = () => `${randomUUID()}@invited.test`;

/** An organization with an owner and a member for each role given, and nothing else. */
export async function createTeam(parley, ...roles) {
  const owner = await createPerson(parley, 'CUSTOMER');
  const asOwner = serviceContext(parley.services, owner.id);
  const { id } = await createOrganization(asOwner, { name: 'Acme', ownerId: owner.id });
  const members = [];
  for (const role of roles) {
    members.push(await createPerson(parley, 'CUSTOMER'));
    await addMember(asOwner, { organizationId: id, userId: members.at(-1).id, role });
  }
  return { id, owner, members };
}

/** Sends an invitation, and reads its token from the mail. */
export async function invite(sender, organizationId, role = 'DEVELOPER', email = newAddress()) {
  const { id } = await sender.run(InviteMemberDocument, { input: { organizationId, email, role } });
  return { id, email, token: await tokenMailedTo(sender.server, email) };
}

/** Each member's role, by the id of their user. */
export async function rolesIn(viewer, id) {
  const { members } = await viewer.run(ReadTeamDocument, { id });
  return Object.fromEntries(members.nodes.map(({ user, role }) => [user.id, role]));
}

export async function scheduleDeletion(person) {
  await person.run(RequestDeletionDocument);
  const token = await tokenMailedTo(person.server, emailOf(person));
  await person.run(ConfirmDeletionDocument, { token });
}
