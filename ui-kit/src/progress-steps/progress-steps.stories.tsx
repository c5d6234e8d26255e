import type { Meta, StoryObj } from '@storybook/react-vite';
import { ProgressSteps } from './progress-steps';

/**
 * Shows how far a report has come. It can't be pressed: for a form in several steps, use
 * `Stepper`.
 */
const meta = {
  title: 'Content/ProgressSteps',
  component: ProgressSteps,
  args: { label: 'Progress' },
} satisfies Meta<typeof ProgressSteps>;
export default meta;

type Story = StoryObj<typeof meta>;

export const UnderWay: Story = {
  args: {
    steps: [
      { label: 'Review', state: 'done' },
      { label: 'Reward', state: 'current' },
      { label: 'Fix', state: 'upcoming' },
    ],
  },
};

export const WithSkippedStep: Story = {
  args: {
    steps: [
      { label: 'Review', state: 'done' },
      { label: 'Reward', state: 'skipped' },
      { label: 'Fix', state: 'done' },
    ],
  },
};

export const Finished: Story = {
  args: { steps: ['Review', 'Reward', 'Fix'].map((label) => ({ label, state: 'done' })) },
};
