import { expect, test } from 'vitest';
import { Client } from '../testkit/client';
import { ScoreCvssDocument } from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';

const visitor = new Client(useParley());
const medium = 'CVSS:3.1/S:U/C:H/I:N/A:N/AV:N/AC:L/PR:L/UI:N';
const critical = 'CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N';

test.each([
  ['AV:A/AC:L/PR:N/UI:N/S:C/C:H/I:H/A:H', { score: 9.6, severity: 'CRITICAL' }],
  ['AV:A/AC:L/PR:N/UI:N/S:C/C:H/I:H/A:H/CR:X/MAV:X', { score: 9.6 }],
  ['AV:N/AC:L/PR:L/UI:N/S:C/C:L/I:N/A:N/RC:U', { baseScore: 5, temporalScore: 4.6, score: 4.6 }],
  ['AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:N/A:N/CR:H', { baseScore: 6.5, score: 8.3, severity: 'HIGH' }],
  ['S:U/C:H/I:N/A:N/AV:N/AC:L/PR:L/UI:N', { score: 6.5, severity: 'MEDIUM' }],
  ['AV:N/AC:H/PR:N/UI:R/S:U/C:N/I:L/A:N', { score: 3.1, severity: 'LOW' }],
  ['AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:N', { score: 0, severity: 'NONE' }],
])('%s scores %j', async (metrics, scores) => {
  expect(await visitor.run(ScoreCvssDocument, { vector: `CVSS:3.1/${metrics}` })).toMatchObject(
    scores,
  );
});

test.each([
  ['', { baseScore: 9.3, temporalScore: 9.3, score: 9.3, severity: 'CRITICAL' }],
  ['/E:U', { baseScore: 9.3, temporalScore: 8.1, score: 8.1, severity: 'HIGH' }],
  ['/U:Amber/AU:Y/E:X', { score: 9.3 }],
  ['/MVC:N/MVI:N/MVA:N', { baseScore: 9.3, temporalScore: 9.3, score: 0, severity: 'NONE' }],
])('a 4.0 vector with "%s" scores %j', async (metrics, scores) => {
  expect(await visitor.run(ScoreCvssDocument, { vector: critical + metrics })).toMatchObject(
    scores,
  );
});

test.each([
  [`${critical}/RL:O`, 'vector has the unknown metric RL.'],
  [critical.replace('SI:N', 'SI:S'), 'vector has an invalid value for the metric SI.'],
  [critical.replace('/AT:N', ''), 'vector lacks the metric AT.'],
  [`${medium}/ZZ:Q`, 'vector has the unknown metric ZZ.'],
  [`${medium}/AV:L`, 'vector gives the metric AV twice.'],
  [medium.padEnd(251, '/'), 'vector is longer than 250 characters.'],
  [`${medium}/E:HF`, 'vector has an invalid value for the metric E.'],
  [medium.replace('/UI:N', ''), 'vector lacks the metric UI.'],
  [medium.replace('CVSS:3.1/', ''), 'vector must start with CVSS:4.0/, CVSS:3.1/ or CVSS:3.0/.'],
])('%s is refused: %s', async (vector, message) => {
  const { errors } = await visitor.attempt(ScoreCvssDocument, { vector });
  expect(errors).toMatchObject([{ message, extensions: { code: 'BAD_USER_INPUT' } }]);
});
