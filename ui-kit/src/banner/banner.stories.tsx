import type { Meta, StoryObj } from '@storybook/react-vite';
import { Banner } from './banner';

const meta = {
  title: 'Feedback/Banner',
  component: Banner,
} satisfies Meta<typeof Banner>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Info: Story = { args: { tone: 'info', children: 'Only you can see this draft.' } };

export const Success: Story = { args: { tone: 'success', children: 'The reward is paid.' } };

export const Warning: Story = {
  args: { tone: 'warning', children: 'This is below the reward table.' },
};

export const Danger: Story = {
  args: { tone: 'danger', children: 'The wallet does not cover this.' },
};
