import { spawnSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** Runs npm or an installed tool in the project's root, and stops this script if it fails. */
export function runTool(tool, args, environment = {}) {
  const PATH = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const { status, error } = spawnSync(tool, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...environment, PATH },
    // On Windows, npm and the tools are batch files, which only a shell can run.
    shell: process.platform === 'win32',
  });
  if (error) console.error(`${tool} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
