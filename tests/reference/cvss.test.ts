import { expect, test } from 'vitest';
import { Client } from '../testkit/client';
import { useParley } from '../testkit/parley';
import { linesOf } from './reference-data';

const visitor = new Client(useParley());
const batchSize = 100;
const batch = Array.from({ length: batchSize }, (_, n) => `v${n}`);

test.each([
  ['cvss3.tsv', 9_192, ['baseScore', 'temporalScore', 'environmentalScore']],
  ['cvss4.tsv', 4_123, ['score']],
])('every vector of %s scores as listed', async (file, count, fields) => {
  const rows = linesOf(`cvss/${file}`)
    .slice(1)
    .map((line) => line.split('\t').slice(0, 1 + fields.length));
  expect(rows).toHaveLength(count);

  const scoreBatch = `query (${batch.map((name) => `$${name}: String!`).join(' ')}) {
    ${batch.map((name) => `${name}: cvss(vector: $${name}) { ${fields.join(' ')} }`).join('\n')}
  }`;
  for (let start = 0; start < rows.length; start += batchSize) {
    const listed = batch.map((_name, n) => rows[(start + n) % rows.length]);
    const variables = Object.fromEntries(batch.map((name, n) => [name, listed[n][0]]));
    const { data } = await visitor.attempt(scoreBatch, variables);

    // A blank score is one that the source doesn't give.
    const scored = listed.map(([vector, ...scores], n) => [
      vector,
      ...fields.map((field, column) => scores[column] && data[batch[n]][field].toFixed(1)),
    ]);
    expect(scored).toEqual(listed);
  }
});
