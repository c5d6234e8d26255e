import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { editable } from '../field/editable';
import { SearchField } from './search-field';

const meta = {
  title: 'Fields/SearchField',
  component: SearchField,
  render: editable(SearchField),
  args: { label: 'Search reports', value: '', onChange: fn() },
} satisfies Meta<typeof SearchField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Filled: Story = { args: { value: 'injection' } };
