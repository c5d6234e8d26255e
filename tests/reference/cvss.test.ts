import { expect, test } from 'vitest';
import { Client } from '../testkit/client';
import { useParley } from '../testkit/parley';
import { linesOf } from './reference-data';

const visitor = new Client(useParley());
const batchSize = 100;
const batch = Array.from({ length: batchSize }, (_, n) => `v${n}`);
const scoreBatch = `query (${batch.map((name) => `$${name}: String!`).join(' ')}) {
  ${batch.map((name) => `${name}: cvss(vector: $${name}) { baseScore temporalScore environmentalScore }`).join('\n')}
}`;

test('all 9,192 published CVSS 3 vectors score as listed', async () => {
  const rows = linesOf('cvss/cvss3.tsv')
    .slice(1)
    .map((line) => line.split('\t'));
  expect(rows).toHaveLength(9_192);

  for (let start = 0; start < rows.length; start += batchSize) {
    const listed = batch.map((_name, n) => rows[(start + n) % rows.length]);
    const variables = Object.fromEntries(batch.map((name, n) => [name, listed[n][0]]));
    const { data } = await visitor.attempt(scoreBatch, variables);

    // A blank score is one that the source doesn't give.
    const scored = listed.map(([vector, ...scores], n) => [
      vector,
      ...Object.values(data[batch[n]]).map((score, column) => scores[column] && score.toFixed(1)),
    ]);
    expect(scored).toEqual(listed.map((row) => row.slice(0, 4)));
  }
});
