import { preview } from 'vite';
import { storybookFolder } from './built-storybook.ts';

export default async function serveStorybook() {
  const server = await preview({
    configFile: false,
    build: { outDir: storybookFolder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  process.env.PARLEY_TEST_URL = server.resolvedUrls?.local[0];
  return () => server.close();
}
