import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import sharp from 'sharp';
import * as api from './profiles.gen';
import { createPerson } from './tenant';

export const plainImage = (width = 40, height = width, background = 'red') =>
  sharp({ create: { width, height, channels: 3, background } });

export const uploadAvatar = (person, body, headers = {}) =>
  person.fetch('/files/avatar', { method: 'POST', body, headers, duplex: 'half' });

/** A researcher with all that a request to join the Strike Force needs. */
export async function createCompleteResearcher(parley) {
  const researcher = await createPerson(parley, 'RESEARCHER');
  const uploaded = await uploadAvatar(researcher, await plainImage().png().toBuffer());
  await researcher.run(api.SetBiographyDocument, { input: { biography: 'I break things.' } });
  await researcher.run(api.SetSkillsDocument, {
    input: { coreSkills: [{ name: 'WEB', level: 'EXPERT' }] },
  });
  await researcher.run(api.SetSocialNetworksDocument, { input: { github: 'ada' } });
  return Object.assign(researcher, await uploaded.json());
}

export async function createStrikeForceMember(parley, admin) {
  const member = await createCompleteResearcher(parley);
  await member.run(api.RequestToJoinDocument);
  await admin.run(api.ShortlistRequestDocument, { id: member.id });
  await admin.run(api.ValidateRequestDocument, { id: member.id });
  return member;
}

/** Sets `suspended_at` or `deleted_at`, and nothing else. */
export const markAccount = (parley, { id }, column) =>
  parley.services.db.execute(
    sql`update accounts.users set ${sql.identifier(column)} = now() where id = ${id}`,
  );

export async function storedFiles(parley) {
  await parley.jobsDone();
  const entries = readdirSync(join(parley.folder, 'files'), {
    recursive: true,
    withFileTypes: true,
  });
  return entries.filter((entry) => entry.isFile()).length;
}
