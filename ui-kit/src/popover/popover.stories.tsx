import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconButton } from '../button/button';
import { Popover } from './popover';

const meta = {
  title: 'Feedback/Popover',
  component: Popover,
  args: {
    trigger: <IconButton icon="bell" label="Notifications" />,
    title: 'Notifications',
    children: 'Nothing new.',
  },
} satisfies Meta<typeof Popover>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Closed: Story = {};

export const Open: Story = {
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('button')),
};
