import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Button, IconButton } from '../button/button';
import { Menu, MenuChoice, MenuItem } from './menu';

const meta = {
  title: 'Actions/Menu',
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

export const Actions: Story = {};

export const Choice: Story = {
  args: {
    trigger: <IconButton icon="theme" label="Theme" />,
    children: (
      <MenuChoice
        label="Theme"
        value="light"
        onChange={fn()}
        options={[
          { value: 'light', label: 'Light' },
          { value: 'dark', label: 'Dark' },
        ]}
      />
    ),
  },
};
