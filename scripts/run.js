import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

function optionsWith(environment) {
  const PATH = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  return {
    cwd: root,
    env: { ...process.env, ...environment, PATH },
    // On Windows, npm and the tools are batch files, which only a shell can run.
    shell: process.platform === 'win32',
  };
}

/** Runs npm or an installed tool in the project's root, and stops this script if it fails. */
export function runTool(tool, args, environment = {}) {
  const { status, error } = spawnSync(tool, args, {
    ...optionsWith(environment),
    stdio: 'inherit',
  });
  if (error) console.error(`${tool} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs tools side by side, and says whether all succeeded. The first prints as it goes, and the
 * others afterwards.
 */
export async function runTogether(commands, environment = {}) {
  const runs = commands.map(async ([tool, args], index) => {
    const stdio = index === 0 ? 'inherit' : ['ignore', 'pipe', 'pipe'];
    const child = spawn(tool, args, { ...optionsWith(environment), stdio });
    const output = [];
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (part) => output.push(part));
    const [status] = await once(child, 'close');
    return { status, output: Buffer.concat(output) };
  });

  const results = await Promise.all(runs);
  for (const { output } of results) await new Promise((done) => process.stdout.write(output, done));
  return results.every(({ status }) => status === 0);
}
