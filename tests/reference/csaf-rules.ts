// The mandatory tests of CSAF 2.0 (section 6.1) that bear on the parts which Parley writes.

import { expect } from 'vitest';

const branchesOf = ({ branches = [] } = {}) => branches.flatMap((one) => [one, ...branchesOf(one)]);

export function expectMandatoryRules({ document, product_tree, vulnerabilities }) {
  const branches = branchesOf(product_tree);
  const defined = branches.flatMap(({ product }) => product?.product_id ?? []);
  expect(new Set(defined).size, '6.1.2').toBe(defined.length);
  for (const { name } of branches.filter(({ category }) => category === 'product_version'))
    expect(name, '6.1.31').not.toMatch(/[<>]|\b(after|all|before|earlier|later|prior|versions)\b/i);

  const { revision_history: history, version } = document.tracking;
  const byDate = history.toSorted((one, other) => one.date.localeCompare(other.date));
  expect(
    byDate.map(({ number }) => number),
    '6.1.14, 6.1.18, 6.1.21, 6.1.22',
  ).toEqual(history.map((_item, index) => String(index + 1)));
  expect(version, '6.1.16').toBe(byDate.at(-1).number);

  if (document.category === 'csaf_informational_advisory') {
    const categories = (items) => items.map(({ category }) => category);
    expect(categories(document.notes), '6.1.27.1').toContain('description');
    expect(categories(document.references), '6.1.27.2').toContain('external');
    expect(vulnerabilities, '6.1.27.3').toBeUndefined();
    return;
  }

  expect(document.category).toBe('csaf_security_advisory');
  expect(product_tree, '6.1.27.4').toBeDefined();
  expect(vulnerabilities, '6.1.27.11').toHaveLength(1);
  const [{ notes, product_status: status, scores = [], remediations = [] }] = vulnerabilities;
  expect(notes, '6.1.27.5').toBeDefined();
  expect(status, '6.1.27.6').toBeDefined();

  const stated = Object.values(status).flat();
  const scored = scores.flatMap(({ products }) => products);
  expect(new Set(stated).size, '6.1.6').toBe(stated.length);
  expect(new Set(scored).size, '6.1.7').toBe(scored.length);
  for (const { product_ids } of remediations) expect(product_ids, '6.1.29').toBeDefined();
  const used = [...stated, ...scored, ...remediations.flatMap(({ product_ids }) => product_ids)];
  expect(defined, '6.1.1').toEqual(expect.arrayContaining(used));
}
