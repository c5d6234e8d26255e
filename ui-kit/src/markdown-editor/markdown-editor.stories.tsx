import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { editable } from '../field/editable';
import { MarkdownEditor } from './markdown-editor';

const meta = {
  title: 'Fields/MarkdownEditor',
  component: MarkdownEditor,
  render: editable(MarkdownEditor),
  args: { label: 'Proof of concept', value: '', onChange: fn() },
} satisfies Meta<typeof MarkdownEditor>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { placeholder: 'The steps to reproduce it' } };

export const Written: Story = { args: { value: '1. Sign in\n2. Send `id=1 OR 1=1`' } };

export const Small: Story = { args: { label: 'Comment', size: 'small' } };

export const Invalid: Story = { args: { error: 'Describe how to reproduce it.' } };
