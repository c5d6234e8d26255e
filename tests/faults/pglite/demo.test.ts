import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { signIn, submitToBounty } from '../../testkit/demo';
import { refusal, runParley } from '../../testkit/processes';
import { storageForTest } from '../../testkit/seeded-storage';

test('a first start that is killed, early or late, leaves nothing in the way', async () => {
  const { settings, folder } = await storageForTest({ firstStart: true });

  const early = runParley(['demo'], settings);
  await expect
    .poll(() => existsSync(join(folder, 'database.partial')), { timeout: 60_000 })
    .toBe(true);
  await early.kill();

  const late = runParley(['demo'], { ...settings, PARLEY_LOG_LEVEL: 'trace' });
  const hasReported = () =>
    late.logs.some(
      ({ statement }) =>
        statement?.includes('"reports"."comments"') && statement.startsWith('insert'),
    );
  await expect.poll(hasReported, { timeout: 60_000 }).toBe(true);
  await late.kill();

  const demo = await runParley(['demo'], settings).ready();
  const owner = await signIn(demo, 'owner');
  expect(await owner.run('{ organizations { totalCount } }')).toEqual({ totalCount: 1 });
  expect(await submitToBounty(demo)).toMatch(/^rpt_/);

  expect(await refusal(['audit', 'verify'], settings)).toContain('Stop it, then try again');
  await demo.kill();
  expect(await runParley(['audit', 'verify'], settings).exited).toBe(0);
});
