import { createHash } from 'node:crypto';
import { unzipSync } from 'fflate';
import { expect, vi } from 'vitest';
import { ask, call } from './root-fields';

// Each of these takes an organization, or none for the person's own data.

export const archiveRequest = (organization) =>
  call('dataArchiveRequest', { organizationId: organization?.id }, 'id status downloadUrl');

export const latestArchive = (person, organization) =>
  person.run(
    ...ask(
      'dataArchive',
      { organizationId: organization?.id },
      'id status sectionsDone sectionCount size expiresAt downloadUrl',
    ),
  );

export const finishedArchive = (person, organization) =>
  vi.waitUntil(
    async () => {
      const archive = await latestArchive(person, organization);
      return ['READY', 'FAILED'].includes(archive.status) && archive;
    },
    { timeout: 100_000, interval: 100 },
  );

export async function makeArchive(person, organization) {
  await person.run(...archiveRequest(organization));
  return finishedArchive(person, organization);
}

/** Downloads an archive, and holds its manifest to what is really in it. */
export async function openArchive(person, { downloadUrl }) {
  const response = await person.fetch(downloadUrl);
  expect(response.status).toBe(200);
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  const text = (path) => Buffer.from(files[path]).toString();
  const lines = (path) =>
    text(path)
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const read = (path) => (path.endsWith('.jsonl') ? lines(path) : JSON.parse(text(path)));

  const manifest = read('manifest.json');
  const paths = Object.keys(files).filter((path) => path !== 'manifest.json');
  expect(manifest.files).toEqual(
    paths.map((path) => ({
      path,
      size: files[path].length,
      sha256: createHash('sha256').update(files[path]).digest('hex'),
      ...(!path.startsWith('files/') && { records: lines(path).filter(Boolean).length }),
    })),
  );

  const everything = Object.keys(files)
    .flatMap((path) => [path, text(path)])
    .join('\n');
  const found = (...texts) => texts.filter((one) => everything.includes(one));
  return { manifest, files, text, read, found, headers: response.headers };
}
