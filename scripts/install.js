import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runTool } from './run.js';

const packagesIn = (lockfile) => JSON.parse(readFileSync(lockfile, 'utf8')).packages;

/** npm writes its own lockfile into node_modules last, so an install that was cut short has none. */
function isInstalled() {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json')))
    .filter(([path, { optional }]) => path.startsWith('node_modules/') && !optional)
    .every(([path, { version }]) => installed[path] && installed[path].version === version);
}

export function installIfMissing() {
  if (isInstalled()) return;
  console.log('Installing dependencies. This takes a minute or so, once…');
  runTool('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit']);
}
