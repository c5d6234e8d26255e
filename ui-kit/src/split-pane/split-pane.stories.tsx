import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../card/card';
import { SplitPane } from './split-pane';

/** For a list beside the item that is open. For content with a fixed column of facts, use `Split`. */
const meta = {
  title: 'Layout/SplitPane',
  component: SplitPane,
  args: {
    label: 'Width of the list',
    shown: 'start',
    start: <Card>The reports</Card>,
    children: <Card>The open report</Card>,
  },
} satisfies Meta<typeof SplitPane>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Wide: Story = {
  async play({ canvas, userEvent }) {
    const divider = canvas.getByRole('separator', { name: 'Width of the list' });
    await userEvent.keyboard('{Tab}{ArrowLeft>12/}');
    await expect(divider).toHaveAttribute('aria-valuenow', '240');
    await userEvent.keyboard('{ArrowRight>5/}');
    await expect(divider).toHaveAttribute('aria-valuenow', '320');
  },
};

export const Phone: Story = { globals: { viewport: { value: 'mobile2' } } };
