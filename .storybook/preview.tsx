import { afterEach as checkAccessibility } from '@storybook/addon-a11y/preview';
import type { Preview } from '@storybook/react-vite';
import { action } from 'storybook/actions';
import { configure } from 'storybook/test';
import { KitProvider } from '../ui-kit/src/kit-provider/kit-provider';
import { activateLocale, isLocale } from '../ui-kit/src/locales/locale';
import { isTheme } from '../ui-kit/src/theme/theme';
import { screens } from './screens';
import './preview.css';

// A lazy chunk can take more than the default second to arrive on a busy machine.
configure({ asyncUtilTimeout: 15_000 });

const isTest = import.meta.env.MODE === 'test';

// Describing each element that passes takes longer than checking it, and only the panel shows them.
const axeOptions = isTest ? { resultTypes: ['violations'] } : {};

/** All that axe checks which depends on a colour. */
const colourRules = ['color-contrast', 'link-in-text-block'];

export default {
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error', options: axeOptions },
    backgrounds: { disable: true },
    viewport: {
      options: Object.fromEntries(
        Object.entries(screens).map(([key, { name, width, height }]) => [
          key,
          { name, styles: { width: `${width}px`, height: `${height}px` } },
        ]),
      ),
    },
    chromatic: { modes: { light: { theme: 'light' }, dark: { theme: 'dark' } } },
    options: {
      storySort: {
        method: 'alphabetical',
        order: [
          'Introduction',
          'Tokens',
          'Layout',
          'Navigation',
          'Actions',
          'Fields',
          'Forms',
          'Content',
          'Data',
          'Charts',
          'Overlays',
          'Feedback',
        ],
      },
    },
  },
  initialGlobals: { theme: 'light', locale: 'en-GB' },
  globalTypes: {
    theme: {
      description: 'Theme',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
    locale: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'en-GB', title: 'English' },
          { value: 'fr-FR', title: 'Français' },
        ],
      },
    },
  },
  async beforeEach({ globals }) {
    // Not saved: the demo serves Storybook and the app from one origin, with one storage.
    if (isTheme(globals.theme)) document.documentElement.dataset.theme = globals.theme;
    if (isLocale(globals.locale)) await activateLocale(globals.locale);
  },
  // The addon checks the theme on show, and this checks the other. A theme is only colours, so the
  // story needn't be rendered or played again.
  async afterEach(context) {
    if (!isTest) return;
    const { dataset } = document.documentElement;
    const shown = dataset.theme;
    dataset.theme = shown === 'dark' ? 'light' : 'dark';
    try {
      const a11y = { test: 'error', options: { ...axeOptions, runOnly: colourRules } };
      await checkAccessibility({ ...context, parameters: { ...context.parameters, a11y } });
    } catch (error) {
      if (error instanceof Error) error.message = `In the ${dataset.theme} theme: ${error.message}`;
      throw error;
    } finally {
      dataset.theme = shown;
    }
  },
  decorators: (Story) => (
    <KitProvider navigate={action('navigate')}>
      <Story />
    </KitProvider>
  ),
} satisfies Preview;
