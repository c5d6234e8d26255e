import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { CommandButton } from './command-button';
import { CommandPalette } from './command-palette';

const openReports = fn();

/** A quick way to any page or action, opened by `CommandButton`. It is never the only way to one. */
const meta = {
  title: 'Navigation/CommandPalette',
  component: CommandPalette,
  parameters: { docs: { story: { inline: false, height: '400px' } } },
  args: {
    search: '',
    onSearch: fn(),
    onClose: fn(),
    groups: [
      {
        label: 'Go to',
        commands: [
          { id: 'programs', label: 'Programs', icon: 'program', run: fn() },
          { id: 'reports', label: 'Reports', icon: 'report', run: openReports },
        ],
      },
      {
        label: 'Account',
        commands: [{ id: 'dark', label: 'Dark', detail: 'Theme', icon: 'theme', run: fn() }],
      },
    ],
  },
} satisfies Meta<typeof CommandPalette>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ args, userEvent }) {
    await waitFor(() =>
      expect(screen.getByRole('textbox', { name: 'Search or run a command' })).toHaveFocus(),
    );
    await userEvent.keyboard('{ArrowDown}{ArrowDown}{Enter}');
    await expect(openReports).toHaveBeenCalledOnce();
    await expect(args.onClose).toHaveBeenCalled();
  },
};

export const Searching: Story = { args: { search: 'invoice', groups: [], isSearching: true } };

export const NoMatch: Story = { args: { search: 'invoice', groups: [] } };

const open = fn();

export const Closed: Story = {
  render: () => <CommandButton onOpen={open} />,
  async play({ userEvent }) {
    await userEvent.keyboard('{Control>}k{/Control}{Meta>}k{/Meta}k{Tab}{Enter}');
    await expect(open).toHaveBeenCalledTimes(3);
  },
};
