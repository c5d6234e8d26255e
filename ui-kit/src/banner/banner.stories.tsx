import type { Meta, StoryObj } from '@storybook/react-vite';
import { Banner } from './banner';

/**
 * A message that stays for as long as it is true, next to what it concerns. To acknowledge an
 * action use a toast, and for a mistake in one field, that field's error.
 */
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
