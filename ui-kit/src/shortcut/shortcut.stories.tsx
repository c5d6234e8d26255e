import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn, screen } from 'storybook/test';
import { Inline, Stack } from '../layout/layout';
import { TextField } from '../text-field/text-field';
import { KeyCap } from './key-cap';
import { ShortcutButton } from './shortcut-button';
import { ShortcutHelp } from './shortcut-help';

/**
 * A key is declared by its button, so none is invisible. It does nothing in a field, or under a
 * dialog. A page that has keys offers `ShortcutHelp`, where they can be turned off.
 */
const meta = {
  title: 'Actions/ShortcutButton',
  component: ShortcutButton,
  args: { shortcut: 'A', children: 'Accept', onPress: fn() },
} satisfies Meta<typeof ShortcutButton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const BesideAField: Story = {
  render: (args) => (
    <Stack>
      <TextField label="Title" value="" onChange={fn()} />
      <Inline>
        <ShortcutButton {...args} />
      </Inline>
    </Stack>
  ),
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Accept' })).toHaveAttribute(
      'aria-keyshortcuts',
      'A',
    );
    await userEvent.keyboard('a');
    await fireEvent.keyDown(document.body, { key: 'a', repeat: true });
    await expect(args.onPress).toHaveBeenCalledOnce();
    await userEvent.keyboard('{Control>}a{/Control}{Tab}a');
    await expect(args.onPress).toHaveBeenCalledOnce();
  },
};

export const Disabled: Story = {
  args: { isDisabled: true },
  async play({ args, userEvent }) {
    await userEvent.keyboard('a');
    await expect(args.onPress).not.toHaveBeenCalled();
  },
};

export const Caps: Story = {
  render: () => (
    <Inline>
      <KeyCap shortcut="?" />
      <KeyCap shortcut="Shift+D" />
      <KeyCap shortcut="Ctrl+Enter" />
    </Inline>
  ),
};

const groups = [
  { title: 'Move', keys: [{ shortcut: 'J', label: 'Next' }] },
  { title: 'Decide', keys: [{ shortcut: 'A', label: 'Accept' }] },
];

export const UnderTheHelp: Story = {
  render: (args) => (
    <>
      <ShortcutButton {...args} />
      <ShortcutHelp groups={groups} onClose={fn()} />
    </>
  ),
  async play({ args, userEvent }) {
    await expect(await screen.findByRole('switch')).toBeChecked();
    await userEvent.keyboard('a');
    await expect(args.onPress).not.toHaveBeenCalled();
  },
};
