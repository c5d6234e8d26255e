import type { Meta, StoryObj } from '@storybook/react-vite';
import { ProgressBar } from './progress-bar';

/** For a job that the user waits for. Put a way to cancel it nearby. A `FileItem` has its own bar. */
const meta = {
  title: 'Feedback/ProgressBar',
  component: ProgressBar,
  args: { label: 'Importing the reports', value: 0.4, detail: '360 of 900 rows' },
} satisfies Meta<typeof ProgressBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OfUnknownSize: Story = {
  args: { label: 'Checking the file', value: undefined, detail: '360 rows read' },
};
