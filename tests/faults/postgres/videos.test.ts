import { execFile } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { countStoredFiles, fakeVideo, refusalOf, uploadVideo } from '../../testkit/files';
import { runParley } from '../../testkit/processes';
import { draftReport } from '../../testkit/reports';
import { seededStorage } from '../../testkit/seeded-storage';
import { createTenant } from '../../testkit/tenant';

const megabyte = 1024 * 1024;

async function* video(megabytes, hash = createHash('sha256')) {
  for (let n = 0; n < megabytes; n++) {
    const chunk = n === 0 ? fakeVideo('mp4', megabyte) : randomBytes(megabyte);
    hash.update(chunk);
    yield chunk;
  }
}

async function residentMegabytes(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Number(stdout) / 1024;
}

/** How far the process's memory rises above where it stood, while `work` runs. */
async function growthDuring(pid, work) {
  const samples = [await residentMegabytes(pid)];
  let isDone = false;
  const working = work().finally(() => (isDone = true));
  working.catch(() => {});
  while (!isDone) samples.push(await residentMegabytes(pid));
  await working;
  return Math.round(Math.max(...samples) - samples[0]);
}

test('a video of 100 MB goes in and out without being held in memory, and a larger one leaves nothing', async ({
  annotate,
}) => {
  const storage = await seededStorage(async (parley) => {
    const tenant = await createTenant(parley);
    return { researcher: tenant.researcher, reportId: await draftReport(tenant) };
  });
  const { researcher, reportId } = storage;
  const server = await runParley(['serve'], storage.settings).ready();
  storage.moveTo(server);
  await uploadVideo(researcher, reportId, 'warm-up.mp4', fakeVideo());

  const [sent, received] = [createHash('sha256'), createHash('sha256')];
  const growth = await growthDuring(server.pid, async () => {
    const response = await uploadVideo(researcher, reportId, 'poc.mp4', video(100, sent));
    const { body } = await researcher.fetch(`/files/videos/${(await response.json()).id}`);
    for await (const chunk of body) received.update(chunk);
  });
  await annotate(`Resident memory rose by ${growth} MB`);
  expect(received.digest('hex')).toBe(sent.digest('hex'));
  expect(growth).toBeLessThan(80);

  const unannounced = await uploadVideo(researcher, reportId, 'long.mp4', video(101));
  expect(await refusalOf(unannounced)).toEqual([413, 'VIDEO_TOO_LARGE']);
  expect(countStoredFiles(storage)).toBe(2);
});
