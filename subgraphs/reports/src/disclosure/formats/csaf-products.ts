import { versionSchemes, type VersionRange } from '@parley/schema';
import type { Content } from '../content.type';

/** CSAF's product tree, and its ids. An advisory must name a product: the program, if no other. */
export function productsOf({ organizationName, programName, product, ecosystem, ranges }: Content) {
  const name = product ?? programName;
  const scheme = ecosystem ? versionSchemes[ecosystem] : 'generic';
  const leaf = (category: string, label: string, id: string) => ({
    category,
    name: label,
    product: { product_id: id, name: label === name ? name : `${name} ${label}` },
  });

  const affected = ranges.map((range, index) => ({ ...range, id: `affected-${index + 1}` }));
  const fixes = [...new Set(ranges.flatMap(({ fixed }) => fixed || []))].map((version, index) => ({
    version,
    id: `fixed-${index + 1}`,
  }));
  const versions = [
    ...affected.map((range) => leaf('product_version_range', versOf(scheme, range), range.id)),
    ...fixes.map(({ version, id }) => leaf('product_version', version, id)),
  ];
  const hasVersions = ranges.length > 0;
  const branch = hasVersions
    ? { category: 'product_name', name, branches: versions }
    : leaf('product_name', name, 'affected');

  return {
    tree: { branches: [{ category: 'vendor', name: organizationName, branches: [branch] }] },
    hasVersions,
    affected: hasVersions ? affected.map(({ id }) => id) : ['affected'],
    fixed: fixes.map(({ id }) => id),
    upgrades: affected.flatMap(({ id, fixed }) => (fixed ? { id, to: fixed } : [])),
  };
}

export type Products = ReturnType<typeof productsOf>;

function versOf(scheme: string, { introduced, fixed }: VersionRange) {
  const bounds = [introduced && `>=${introduced}`, fixed && `<${fixed}`];
  return `vers:${scheme}/${bounds.filter(Boolean).join('|')}`;
}
