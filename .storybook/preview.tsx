import { activateLocale, isLocale, isTheme, KitProvider, setTheme } from '@parley/ui-kit';
import type { Preview } from '@storybook/react-vite';
import { action } from 'storybook/actions';
import './preview.css';

export default {
  tags: ['autodocs'],
  parameters: { a11y: { test: 'error' }, backgrounds: { disable: true } },
  initialGlobals: { theme: 'light', locale: 'en-GB' },
  globalTypes: {
    theme: { toolbar: { icon: 'contrast', items: ['light', 'dark'], dynamicTitle: true } },
    locale: { toolbar: { icon: 'globe', items: ['en-GB', 'fr-FR'], dynamicTitle: true } },
  },
  async beforeEach({ globals }) {
    if (isTheme(globals.theme)) setTheme(globals.theme);
    if (isLocale(globals.locale)) await activateLocale(globals.locale);
  },
  decorators: (Story) => (
    <KitProvider navigate={action('navigate')}>
      <Story />
    </KitProvider>
  ),
} satisfies Preview;
