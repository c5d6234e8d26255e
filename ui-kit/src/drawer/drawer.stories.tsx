import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Button } from '../button/button';
import { Description, DescriptionList } from '../description-list/description-list';
import { Drawer } from './drawer';

/**
 * For the details of a row, or a longer form, with the list still in sight behind it. For a short
 * question use `Dialog`, and for anything that people will link to, a page.
 */
const meta = {
  title: 'Overlays/Drawer',
  component: Drawer,
  args: {
    title: 'Wallet entry',
    onClose: fn(),
    children: (
      <DescriptionList>
        <Description term="Reward">€1,000.00</Description>
        <Description term="Fee and VAT">€300.00</Description>
        <Description term="Total" variant="total">
          €1,300.00
        </Description>
      </DescriptionList>
    ),
  },
  render: function Render(args) {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Button onPress={() => setOpen(true)}>Details</Button>
        {isOpen && <Drawer {...args} onClose={() => setOpen(false)} />}
      </>
    );
  },
} satisfies Meta<typeof Drawer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Closed: Story = {};

export const Open: Story = {
  async play({ userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    const opened = await screen.findByRole('dialog', { name: 'Wallet entry' });
    await waitFor(() => expect(opened).toHaveFocus());
  },
};

export const Escape: Story = {
  async play(context) {
    await Open.play?.(context);
    await context.userEvent.keyboard('{Escape}');
    await waitFor(() =>
      expect(context.canvas.getByRole('button', { name: 'Details' })).toHaveFocus(),
    );
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};

export const Phone: Story = { ...Open, globals: { viewport: { value: 'mobile2' } } };

export const WithActions: Story = {
  ...Open,
  args: { actions: <Button variant="primary">Download the invoice</Button> },
};
