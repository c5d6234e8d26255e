import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root, runTool } from './run.js';

const stamp = join(root, 'dist', 'sources.sha256');
const sourceFolders = ['gateway', 'schema', 'scripts', 'subgraphs', 'ui-kit', 'web'];
const notSource = /^(node_modules|\..*|.*\.tsbuildinfo)$/;

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !notSource.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });
}

function hashOfSources() {
  const files = sourceFolders.flatMap((folder) => filesIn(join(root, folder)));
  const hash = createHash('sha256');
  for (const file of [join(root, 'package-lock.json'), ...files.sort()]) {
    hash.update(relative(root, file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Puts Parley's own packages in one file, so that the root package installs without workspaces. */
async function bundleServer() {
  const { build } = await import('esbuild');
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  await build({
    absWorkingDir: root,
    entryPoints: ['gateway/src/parley.ts'],
    outdir: 'dist/server',
    bundle: true,
    external: Object.keys(dependencies),
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
}

export async function buildIfStale() {
  const hash = hashOfSources();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  rmSync(stamp, { force: true });

  console.log('Building the server…');
  await bundleServer();
  console.log('Building the web app…');
  runTool('vite', ['build', 'web', '--logLevel=warn'], { NODE_ENV: 'production' });
  writeFileSync(stamp, hash);
}
