import type { Meta, StoryObj } from '@storybook/react-vite';
import { Markdown } from './markdown';

const meta = {
  title: 'Content/Markdown',
  component: Markdown,
} satisfies Meta<typeof Markdown>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Report: Story = {
  args: {
    children: [
      '## Steps',
      '1. Sign in as **any** customer\n2. Change `id`',
      '```http\nGET /orders/42 HTTP/1.1\n```',
      '| Role | Result |\n| --- | --- |\n| Guest | 200 |',
    ].join('\n\n'),
  },
};

export const Payloads: Story = {
  args: {
    children: [
      '<script>alert(1)</script>',
      '![proof](https://images.test/proof.png)',
      '[open](javascript:alert(1))',
    ].join('\n\n'),
  },
};
