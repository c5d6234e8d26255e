import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const valueImport = /(?:^import (?!type )[^;]*?from |\bimport\()'([@a-z][^']*)'/gm;

/** The packages that the components and stories in a folder load in the browser, lazily or not. */
export function importedPackages(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(join(folder, file), 'utf8').matchAll(valueImport)])
    .flatMap(([, name]) => name ?? [])
    // A macro compiles to an import of its package.
    .map((name) => name.replace(/\/macro$/, ''));
  return [...new Set(names)].sort();
}
