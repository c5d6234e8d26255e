import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { editable } from '../field/editable';
import { Select } from './select';

const meta = {
  title: 'Fields/Select',
  component: Select,
  render: editable(Select),
  args: {
    label: 'Program',
    value: 'shop',
    options: [
      { value: 'shop', label: 'Online shop' },
      { value: 'api', label: 'Partner API' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof Select>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Labelled: Story = {};

export const InFilterBar: Story = { args: { isLabelHidden: true } };

export const Invalid: Story = { args: { error: 'This program is offline.' } };
