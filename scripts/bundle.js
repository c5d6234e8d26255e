import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root, runTool } from './run.js';

const targets = [
  {
    name: 'server',
    title: 'the server',
    sources: ['gateway', 'schema', 'subgraphs'],
    build: bundleServer,
  },
  {
    name: 'web',
    title: 'the web app',
    sources: ['schema', 'ui-kit', 'web'],
    build: () => runTool('vite', ['build', 'web', '--logLevel=warn'], { NODE_ENV: 'production' }),
  },
  {
    name: 'storybook',
    title: 'Storybook',
    sources: ['.storybook', 'schema/src/markdown', 'ui-kit'],
    build: () =>
      runTool('storybook', [
        'build',
        '--output-dir=dist/storybook',
        '--loglevel=error',
        '--quiet',
        '--disable-telemetry',
      ]),
  },
];

const notSource = /^(node_modules|\..*|.*\.tsbuildinfo)$/;

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !notSource.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });
}

function hashOf(folders) {
  const files = ['scripts', ...folders].flatMap((folder) => filesIn(join(root, folder)));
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
    // Otherwise graphql checks every value for a second copy of itself. It must precede the imports.
    banner: { js: `import 'data:text/javascript,process.env.NODE_ENV??="production"';` },
  });
}

/** Builds each part of `dist` whose sources have changed since it was last built. */
export async function buildIfStale() {
  mkdirSync(join(root, 'dist'), { recursive: true });
  for (const { name, title, sources, build } of targets) {
    const stamp = join(root, 'dist', `${name}.sha256`);
    const hash = hashOf(sources);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) continue;

    rmSync(stamp, { force: true });
    console.log(`Building ${title}…`);
    await build();
    writeFileSync(stamp, hash);
  }
}
