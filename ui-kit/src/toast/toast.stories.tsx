import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { Button } from '../button/button';
import { queue, toast } from './toast';

/**
 * Confirms an action, or says that one without a form failed. It leaves after five seconds, so
 * whatever needs acting on belongs in a `Banner`.
 */
export default { title: 'Feedback/Toast', beforeEach: () => () => queue.clear() } satisfies Meta;

export const Success: StoryObj = {
  render: () => <Button onPress={() => toast('success', 'Draft saved.')}>Save as draft</Button>,
  async play({ userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(await screen.findByRole('alertdialog', { name: 'Draft saved.' })).toBeVisible();
  },
};

export const Failure: StoryObj = {
  render: () => (
    <Button onPress={() => toast('danger', 'The server could not be reached.')}>Sign out</Button>
  ),
  async play({ userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await screen.findByRole('alertdialog');
    await userEvent.keyboard('{Tab}{Tab}');
    await waitFor(() => expect(screen.getByRole('button', { name: 'Close' })).toHaveFocus());
  },
};
