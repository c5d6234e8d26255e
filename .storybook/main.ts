import { lingui } from '@lingui/vite-plugin';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { linguiMacros } from '../scripts/lingui-macros.ts';

export default {
  framework: '@storybook/react-vite',
  stories: ['./introduction.mdx', '../ui-kit/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: ['../web/public'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (config) =>
    mergeConfig(config, { plugins: [linguiMacros(), lingui({ failOnMissing: true })] }),
} satisfies StorybookConfig;
