import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Switcher } from './switcher';

const options = [
  { id: 'halden', name: 'Halden Freight' },
  { id: 'maison', name: 'Maison Verte' },
];

/** Changes the organization that the whole application is about. To choose one in a form, use a combo box. */
const meta = {
  title: 'Navigation/Switcher',
  component: Switcher,
  args: { current: options[0], options, search: '', onSearch: fn(), onChoose: fn() },
} satisfies Meta<typeof Switcher>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ args, userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await waitFor(() =>
      expect(screen.getByRole('textbox', { name: 'Find an organization' })).toHaveFocus(),
    );
    await userEvent.keyboard('{ArrowUp}{Enter}');
    await expect(args.onChoose).toHaveBeenCalledWith(options[1]);
    await waitFor(() => expect(screen.queryByRole('menu')).toBeNull());
  },
};

export const Open: Story = {
  async play({ args, userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await userEvent.type(await screen.findByRole('textbox'), 'm');
    await expect(args.onSearch).toHaveBeenLastCalledWith('m');
  },
};

export const NoneChosen: Story = { args: { current: undefined } };
