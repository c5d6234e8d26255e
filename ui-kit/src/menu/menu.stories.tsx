import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Button, IconButton } from '../button/button';
import { Menu, MenuChoice, MenuGroup, MenuItem } from './menu';

/**
 * A short list of actions or choices behind a button. To pick a value in a form, use `Select`.
 */
const meta = {
  title: 'Navigation/Menu',
  component: Menu,
  args: {
    trigger: <Button>Account</Button>,
    children: (
      <MenuItem icon="signOut" onAction={fn()}>
        Sign out
      </MenuItem>
    ),
  },
} satisfies Meta<typeof Menu>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Actions: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Sign out' })).toHaveFocus());
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(canvas.getByRole('button', { name: 'Account' })).toHaveFocus());
  },
};

export const Groups: Story = {
  args: {
    children: (
      <>
        <MenuGroup label="Account">
          <MenuItem icon="user" href="/user">
            Profile
          </MenuItem>
        </MenuGroup>
        {meta.args.children}
      </>
    ),
  },
  async play({ userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(await screen.findByRole('group', { name: 'Account' })).toHaveTextContent(
      'Profile',
    );
  },
};

const chooseTheme = fn();

export const Choice: Story = {
  args: {
    trigger: <IconButton icon="theme" label="Theme" />,
    children: (
      <MenuChoice
        label="Theme"
        value="light"
        onChange={chooseTheme}
        options={[
          { value: 'light', label: 'Light' },
          { value: 'dark', label: 'Dark' },
        ]}
      />
    ),
  },
  async play({ userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await waitFor(() => expect(screen.getByRole('menuitemradio', { checked: true })).toHaveFocus());
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(chooseTheme).toHaveBeenCalledWith('dark');
    await userEvent.keyboard('{Enter}');
  },
};
