import { execFileSync } from 'node:child_process';
import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { archiveRequest, finishedArchive, openArchive } from '../../testkit/archives';
import { countStoredFiles, refusalOf } from '../../testkit/files';
import { startInProcess } from '../../testkit/parley';
import { runParley } from '../../testkit/processes';
import { draftReport } from '../../testkit/reports';
import { seededStorage } from '../../testkit/seeded-storage';
import { createTenant } from '../../testkit/tenant';

test('killed midway, an archive offers nothing, starts again and leaves no part behind', async () => {
  const { moveTo, researcher, fileKey, settings, folder } = await seededStorage(async (parley) => {
    const tenant = await createTenant(parley, { balance: 0 });
    await tenant.researcher.upload(await draftReport(tenant), 'proof.txt', 'the proof');
    const [stored] = await parley.services.db
      .select({ fileKey: sql`file_key` })
      .from(sql`reports.attachments`);
    return { researcher: tenant.researcher, ...stored };
  });

  // A pipe that nobody writes to holds the job at the attachment.
  const attachment = join(folder, 'files', fileKey.slice(0, 2), fileKey);
  renameSync(attachment, join(folder, 'aside'));
  execFileSync('mkfifo', [attachment]);

  const server = await runParley(['serve'], settings).ready();
  moveTo(server);
  const { id } = await researcher.run(...archiveRequest());
  await expect.poll(() => readdirSync(join(folder, 'files', 'partial'))).toHaveLength(1);
  await server.kill();
  renameSync(join(folder, 'aside'), attachment);

  const restarted = await startInProcess(settings);
  onTestFinished(restarted.stop);
  moveTo(restarted);
  expect(await refusalOf(await researcher.fetch(`/files/archives/${id}`))).toEqual([
    404,
    'NOT_FOUND',
  ]);

  // As if the dead worker's 20 seconds of silence had passed.
  const { db } = restarted.services;
  await db.execute(sql`update kit.workers set seen_at = seen_at - interval '1 minute'`);
  await db.execute(
    sql`update graphile_worker._private_jobs set locked_at = locked_at - interval '1 minute'`,
  );

  const { read, text } = await openArchive(researcher, await finishedArchive(researcher));
  expect(text(read('attachments.jsonl')[0].path)).toBe('the proof');
  await restarted.jobsDone();
  expect(countStoredFiles({ folder })).toBe(2);
});
