import type { Meta, StoryObj } from '@storybook/react-vite';
import { Wordmark } from './wordmark';

/**
 * The product's mark. The frames show it; a page doesn't repeat it.
 */
const meta = {
  title: 'Content/Wordmark',
  component: Wordmark,
} satisfies Meta<typeof Wordmark>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
