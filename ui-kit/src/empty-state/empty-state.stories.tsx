import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ButtonLink } from '../button/button';
import { EmptyState, ErrorState } from './empty-state';

const meta = {
  title: 'Feedback/EmptyState',
  component: EmptyState,
  args: {
    icon: 'report',
    title: 'No reports yet',
    children: 'Choose a program to write your first one.',
  },
} satisfies Meta<typeof EmptyState>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Plain: Story = {};

export const WithFirstStep: Story = {
  args: { action: <ButtonLink href="/programs">Browse programs</ButtonLink> },
};

export const Failure: Story = {
  render: () => <ErrorState message="The server could not be reached." onRetry={fn()} />,
};
