import type { Meta, StoryObj } from '@storybook/react-vite';
import { LoadingBar } from './loading-bar';

/** For the wait between two pages. Within a page, use a `Skeleton` of the right shape. */
const meta = {
  title: 'Feedback/LoadingBar',
  component: LoadingBar,
} satisfies Meta<typeof LoadingBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
