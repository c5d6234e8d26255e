import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Pager } from './pager';

/**
 * Goes under a list that is paged by cursor, which is why it has no page numbers. Give it
 * addresses, so that Back works and a page can be shared. Callbacks are for a list that has no
 * URL, as in a dialog.
 */
const meta = {
  title: 'Data/Pager',
  component: Pager,
  args: { label: 'Pages of reports', total: 1284, next: '/reports?after=40' },
} satisfies Meta<typeof Pager>;
export default meta;

type Story = StoryObj<typeof meta>;

export const FirstPage: Story = { args: { previous: null } };

export const MiddlePage: Story = {
  args: { first: '/reports', previous: '/reports?before=21' },
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('1,284 results');
    await expect(canvas.getByRole('link', { name: 'Next' })).toHaveAttribute(
      'href',
      '/reports?after=40',
    );
  },
};

export const LastPage: Story = {
  args: { previous: fn(), next: null },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Next' })).toBeDisabled();
    await userEvent.tab();
    await expect(canvas.getByRole('button', { name: 'Previous' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(args.previous).toHaveBeenCalledOnce();
  },
};

export const OnlyPage: Story = { args: { total: 1, previous: null, next: null } };
