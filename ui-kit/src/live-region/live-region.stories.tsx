import type { Meta, StoryObj } from '@storybook/react-vite';
import { LiveRegion } from './live-region';

/**
 * Tells assistive technology about content that changes by itself, such as the outcome that takes a
 * form's place. It has no look of its own: for a message in a box, use `Banner`.
 */
const meta = {
  title: 'Feedback/LiveRegion',
  component: LiveRegion,
  args: { role: 'alert', children: 'Your password is changed.' },
} satisfies Meta<typeof LiveRegion>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Alert: Story = {};

export const Timer: Story = { args: { role: 'timer', children: 'Leaving in 20 seconds.' } };
