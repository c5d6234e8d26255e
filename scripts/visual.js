// `npm run visual`: looks for unintended changes in how the built stories look.
// With CHROMATIC_PROJECT_TOKEN set, Chromatic does it. Otherwise they are compared with the
// baselines in `.visual/`, which the first run records. `--update` accepts the changes, `--grep`
// picks stories by id, and `--storybook` names another build than `dist/storybook`.

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { root, runTool } from './run.js';

const { values } = parseArgs({
  options: {
    update: { type: 'boolean' },
    grep: { type: 'string' },
    storybook: { type: 'string', default: join(root, 'dist', 'storybook') },
  },
});

const storybook = resolve(values.storybook);
if (!existsSync(join(storybook, 'index.json'))) {
  console.error(`There is no built Storybook in ${storybook}. Run \`npm run build\` first.`);
  process.exit(1);
}

if (process.env.CHROMATIC_PROJECT_TOKEN) {
  runTool('chromatic', [
    `--storybook-build-dir=${storybook}`,
    ...(values.update ? ['--auto-accept-changes'] : []),
  ]);
} else {
  const isRecording = values.update || !existsSync(join(root, '.visual', 'baselines'));
  if (isRecording) console.log('Recording baselines in .visual/baselines.');
  runTool(
    'playwright',
    [
      'test',
      '--config=tests/visual/playwright.config.ts',
      `--update-snapshots=${isRecording ? 'changed' : 'missing'}`,
      ...(values.grep ? [`--grep=${values.grep}`] : []),
    ],
    { PARLEY_TEST_STORYBOOK: storybook },
  );
}
