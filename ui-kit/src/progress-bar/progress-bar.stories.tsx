import type { Meta, StoryObj } from '@storybook/react-vite';
import { ProgressBar } from './progress-bar';

/** How far long work has come. It fills the width that it is given: put the figures beside it. */
const meta = {
  title: 'Feedback/ProgressBar',
  component: ProgressBar,
  args: { label: 'Making the archive', value: 0.4 },
} satisfies Meta<typeof ProgressBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const UnderWay: Story = {};

export const NotStarted: Story = { args: { value: 0 } };
