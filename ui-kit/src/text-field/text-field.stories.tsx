import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { editable } from '../field/editable';
import { TextField } from './text-field';

const meta = {
  title: 'Fields/TextField',
  component: TextField,
  render: editable(TextField),
  args: { label: 'Title', value: '', onChange: fn() },
} satisfies Meta<typeof TextField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { description: 'The weakness and where it is.' } };

export const Code: Story = {
  args: { label: 'Scope URL', isCode: true, value: 'https://shop.test/cart' },
};

export const Password: Story = {
  args: { label: 'Password', type: 'password', value: 'correct horse' },
};

export const Invalid: Story = { args: { error: 'Enter a title.' } };

export const Disabled: Story = { args: { isDisabled: true, value: 'Stored XSS' } };
