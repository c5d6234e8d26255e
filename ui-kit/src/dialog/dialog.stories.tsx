import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Button } from '../button/button';
import { Dialog } from './dialog';

/**
 * For a short task that must be finished or dropped before anything else, usually a small form.
 * For a yes or no use `ConfirmDialog`, for something long `Drawer`, and for anything worth a link,
 * a page.
 */
const meta = {
  title: 'Overlays/Dialog',
  component: Dialog,
  args: { title: 'Accept this report', onClose: fn(), children: 'The researcher is told at once.' },
  render: function Render(args) {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Button onPress={() => setOpen(true)}>Accept</Button>
        {isOpen && <Dialog {...args} onClose={() => setOpen(false)} />}
      </>
    );
  },
} satisfies Meta<typeof Dialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Closed: Story = {};

export const Open: Story = {
  async play({ userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    const opened = await screen.findByRole('dialog', { name: 'Accept this report' });
    await waitFor(() => expect(opened).toHaveFocus());
  },
};

export const Escape: Story = {
  async play(context) {
    await Open.play?.(context);
    await context.userEvent.keyboard('{Escape}');
    await waitFor(() =>
      expect(context.canvas.getByRole('button', { name: 'Accept' })).toHaveFocus(),
    );
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};

export const Phone: Story = { ...Open, globals: { viewport: { value: 'mobile2' } } };

export const CannotBeDismissed: Story = {
  render: () => (
    <Dialog title="Our terms have changed" size="wide">
      <Button variant="primary">Accept the terms</Button>
    </Dialog>
  ),
  async play({ userEvent }) {
    const opened = await screen.findByRole('dialog');
    await waitFor(() => expect(opened).toHaveFocus());
    await userEvent.keyboard('{Escape}');
    await expect(opened).toBeVisible();
    await expect(screen.queryByRole('button', { name: 'Close' })).toBeNull();
  },
};
