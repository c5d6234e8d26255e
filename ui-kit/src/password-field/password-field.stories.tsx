import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { editable } from '../field/editable';
import { PasswordField } from './password-field';

const download = { timeout: 15_000 };

/**
 * Any password. A `new` one gets a meter, which only advises: the form’s rules decide what is
 * accepted. Do not use it for a one-time code.
 */
const meta = {
  title: 'Fields/PasswordField',
  component: PasswordField,
  render: editable(PasswordField),
  args: { label: 'Password', purpose: 'new', value: '', onChange: fn() },
} satisfies Meta<typeof PasswordField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Current: Story = { args: { purpose: 'current', value: 'correct horse' } };

export const Weak: Story = {
  args: { value: 'P@ssw0rd' },
  async play({ canvas }) {
    await expect(await canvas.findByText(/Predictable substitutions/, {}, download)).toBeVisible();
    await expect(await canvas.findByRole('meter', { name: 'Password strength' })).toHaveAttribute(
      'aria-valuetext',
      'Very low',
    );
  },
};

export const Strong: Story = {
  args: { value: 'Otter-plinth-49-marzipan' },
  async play({ canvas }) {
    await waitFor(
      () =>
        expect(canvas.getByRole('meter', { name: 'Password strength' })).toHaveAttribute(
          'aria-valuetext',
          'Very strong',
        ),
      download,
    );
  },
};

export const Invalid: Story = { args: { purpose: 'current', error: 'Enter your password.' } };

export const Disabled: Story = {
  args: { isDisabled: true, purpose: 'current', value: 'correct horse' },
};

export const Keyboard: Story = {
  args: { purpose: 'current' },
  async play({ canvas, userEvent }) {
    const input = canvas.getByLabelText('Password');
    await userEvent.tab();
    await userEvent.keyboard('secret{Tab}');
    await expect(input).toHaveAttribute('type', 'password');
    await expect(canvas.getByRole('button', { name: 'Show password' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('textbox', { name: 'Password' })).toHaveValue('secret');
    await expect(canvas.getByRole('button', { name: 'Hide password' })).toHaveFocus();
  },
};
